import { INTAKE, OUTCOME } from '@/lib/domain/records';
import type { Batch } from '@/lib/domain/history/batch';
import { isCurrent } from '@/lib/domain/history/fold';
import type { ImportReport } from '@/lib/domain/history/report';
import type { Revision } from '@/lib/domain/history/revise';
import type { Stays } from '@/lib/domain/stays';
import type { Kind } from '@/lib/domain/vocabulary';

/** Stays of the fact table that are alike. */
export interface StayGroup extends Record<'status' | 'age_group', string> {
  /** Categories. Blank where the stay has no such record, and null where its key finds no row. */
  intake: string | null;
  outcome: string | null;
  lacksSubtype: boolean;
  /** One of its records names an import that does not stand. */
  lacksImport: boolean;
  /** Whether it has `days`, and whether they are below zero. */
  hasDays: boolean;
  negative: boolean;
  stays: number;
  nights: number;
}

export interface AnimalGroup extends Record<'animal_type' | 'sex' | 'neutered', string> {
  firstVersions: number;
  currentVersions: number;
}

/** What the database says of the animals under test. */
export interface StarFacts {
  stays: StayGroup[];
  animals: AnimalGroup[];
  staysWithoutAnimal: number;
  animalsWithoutStay: number;
  missingDates: number;
  repeatedLabels: number;
}

/** All that the data tests judge. A change tests the animals that it touched, and `homeward check` all. */
export interface Evidence {
  imports: { batch: Batch; report: ImportReport }[];
  /** The current staged records of the animals under test, and the stays that they give. */
  records: Record<Kind, number>;
  derived: Stays;
  star: StarFacts;
  /** The whole shelter's. The animals under test are those from `firstKey` on. */
  snapshot: Stays;
  firstKey: number;
  /** How many stays the fact table holds for the other animals. */
  otherStays: number;
  /** The star schema read back whole, to compare stay by stay. Too slow for an import. */
  readBack?: Stays;
}

export function countCurrentRecords({ ledger, fold }: Revision): Evidence['records'] {
  const { kind } = ledger.records.numbers;
  const counts = [0, 0];
  for (let row = 0; row < kind.length; row++) if (isCurrent(fold, row)) counts[kind[row]]++;
  return { intake: counts[INTAKE], outcome: counts[OUTCOME] };
}
