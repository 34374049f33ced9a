import { valueLabel } from '@/lib/analytics/dimensions';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { NONE, rowsWhere } from '@/lib/domain/columns';
import { firstKnownDay, type Stay } from '@/lib/domain/stays';
import { dayOf } from '@/lib/domain/time';
import type { Kind } from '@/lib/domain/vocabulary';
import { formatDay } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import { stayDays } from './stay-days';
import { stayEntry, type StayEntry } from './stay-entry';

/** Where a record came from. */
export interface RecordOrigin {
  kind: Kind;
  stayNumber: number;
  importNumber: number;
  line: number;
  /** Null for a reader who may not see the names of files. */
  file: string | null;
}

export interface TimelineStay extends StayEntry {
  /** Nights since the stay before ended, where that is known. */
  daysAway: number | null;
}

export interface Timeline {
  /** The latest name given, or else the ID. */
  title: string;
  summary: string;
  /** What is known of the animal, from the latest stay that says. */
  facts: [term: string, value: string][];
  /** Earliest first. There is at least one. */
  stays: TimelineStay[];
}

function latestKnown(stays: Stay[], field: 'name' | 'breed' | 'color' | 'sex' | 'neutered'): string {
  return stays.findLast((stay) => stay[field] && stay[field] !== 'unknown')?.[field] ?? '';
}

function factsOf(stays: Stay[], namesSource: boolean): Timeline['facts'] {
  const latest = stays[stays.length - 1];
  const name = latestKnown(stays, 'name');
  const born = stays.findLast(({ birthDay }) => birthDay !== NONE)?.birthDay;
  const facts: Timeline['facts'] = [
    ['Animal ID', latest.animalId],
    ['Type', valueLabel('animal_type', latest.animal_type)],
    ['Breed', latestKnown(stays, 'breed')],
    ['Color', latestKnown(stays, 'color')],
    ['Sex', valueLabel('sex', latestKnown(stays, 'sex'))],
    ['At intake', valueLabel('neutered', latestKnown(stays, 'neutered'))],
    ['Born about', born === undefined ? '' : formatDay(born)],
    [
      'Earlier names',
      [...new Set(stays.map((stay) => stay.name))].filter((other) => other && other !== name).join(', '),
    ],
    ['Source', namesSource ? latest.source : ''],
  ];
  return facts.filter(([, value]) => value);
}

function summaryOf(entries: StayEntry[]): string {
  const [{ stay: first }] = entries;
  const counted = entries.flatMap(({ days }) => days ?? []);
  const stays = `${countOf(entries.length, 'stay')} on record, from ${formatDay(firstKnownDay(first.intakeAt, first.outcomeAt))}`;
  if (counted.length === 0) return `${stays}.`;
  const days = countOf(
    counted.reduce((sum, nights) => sum + nights),
    'day',
  );
  return `${stays}, with ${counted.length < entries.length ? 'at least ' : ''}${days} in care.`;
}

/** With no source, the latest one that has the ID. Null where there is no such animal. */
export function timelineOf(snapshot: Snapshot, animalId: string, source: string | null): Timeline | null {
  const { length, texts } = snapshot.stays;
  const code = texts.animalId.values.indexOf(animalId);
  const daysOf = stayDays(snapshot, null);
  const rows = rowsWhere(length, (row) => texts.animalId.codes[row] === code);
  const withId = Array.from(rows, (row) => stayEntry(snapshot, row, daysOf));
  const chosen = source ?? withId.at(-1)?.stay.source;
  const entries = withId
    .filter(({ stay }) => stay.source === chosen)
    .sort((a, b) => a.stay.stayNumber - b.stay.stayNumber);
  if (entries.length === 0) return null;
  const stays = entries.map(({ stay }) => stay);
  return {
    title: latestKnown(stays, 'name') || animalId,
    summary: summaryOf(entries),
    facts: factsOf(stays, snapshot.coverage.length > 1),
    stays: entries.map((entry, at) => {
      const [left, back] = [at === 0 ? NONE : stays[at - 1].outcomeAt, entry.stay.intakeAt];
      const known = left !== NONE && back !== NONE && dayOf(back) >= dayOf(left);
      return { ...entry, daysAway: known ? dayOf(back) - dayOf(left) : null };
    }),
  };
}
