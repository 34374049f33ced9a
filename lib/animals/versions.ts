import { valueLabel } from '@/lib/analytics/dimensions';
import type { Day } from '@/lib/domain/time';
import { formatDay, formatInstant } from '@/lib/format/dates';

interface Description {
  name: string | null;
  breed: string | null;
  neutered: string;
}

/** What the dimension holds of one animal, each list earliest first. */
export interface StoredVersions {
  visits: (Description & { from: Day })[];
  corrected: (Description & { recordDay: Day; from: Date; to: Date; toImport: number })[];
}

export interface Version {
  dates: string;
  note: string;
  name: string;
  breed: string;
  neutered: string;
}

function inWords({ name, breed, neutered }: Description): Omit<Version, 'dates' | 'note'> {
  return {
    name: name ?? 'No name',
    breed: valueLabel('breed', breed),
    neutered: valueLabel('neutered', neutered),
  };
}

function isSame(a: Description, b: Description | undefined): boolean {
  return a.name === b?.name && a.breed === b.breed && a.neutered === b.neutered;
}

/** Those of its visits and then those that imports corrected, each latest first. None where it has only had one. */
export function versionsOf({ visits, corrected }: StoredVersions, timeZone: string): Version[] {
  // The dimension also starts a version for a new color, sex or type.
  const changes = visits.filter((visit, at) => !isSame(visit, visits[at - 1]));
  if (changes.length + corrected.length < 2) return [];
  const ofVisits = changes.map((visit, at): Version => {
    const next = changes.at(at + 1);
    return {
      ...inWords(visit),
      dates: next ? `${formatDay(visit.from)} to ${formatDay(next.from)}` : `Since ${formatDay(visit.from)}`,
      note: next ? 'Until a later visit' : 'Current',
    };
  });
  const ofImports = corrected.map((each): Version => ({
    ...inWords(each),
    dates: `On file from ${formatInstant(each.from, timeZone)} to ${formatInstant(each.to, timeZone)}`,
    note: `Until import ${each.toImport} corrected the record of ${formatDay(each.recordDay)}`,
  }));
  return [...ofVisits.reverse(), ...ofImports.reverse()];
}
