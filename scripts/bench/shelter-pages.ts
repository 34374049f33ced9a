import { calendarDate, type DaySpan } from '@/lib/domain/time';
import { load, newFilter } from './requests';
import { milliseconds, type Figure } from './topic';

export interface ShelterPage {
  name: string;
  path: string;
  /** Words that an error page wouldn't have. */
  holds: string;
  search?: (span: DaySpan, round: number) => string;
}

const plain = (): string => '';

function newYear({ from, to }: DaySpan, round: number): string {
  const [first, last] = [calendarDate(from).year + 1, calendarDate(to).year];
  return `period=${first + (round % (last - first))}`;
}

export const OVERVIEW: ShelterPage = { name: 'Overview', path: '', holds: 'most adoptions' };

export const PAGES: ShelterPage[] = [
  OVERVIEW,
  { name: 'Outcomes', path: '/outcomes', holds: 'most common outcome' },
  { name: 'Intakes', path: '/intakes', holds: 'most common kind of intake' },
  { name: 'Length of stay', path: '/length-of-stay', holds: 'completed stays' },
  { name: 'Population', path: '/population', holds: 'How many animals are in care?' },
  { name: 'Long-stay list', path: '/population/long-stay', holds: 'For the morning meeting' },
  { name: 'Animals', path: '/animals', holds: '<table' },
  {
    name: 'Search',
    path: '/animals',
    holds: '<table',
    search: (span, round) => `${newFilter(span)}&q=${10 + round}`,
  },
  { name: 'Board report for a year', path: '/reports', holds: 'against ', search: newYear },
  { name: 'Matrix for a year', path: '/reports/matrix', holds: '<table', search: newYear },
  {
    name: 'Explorer',
    path: '/explore',
    holds: 'How is this counted?',
    search: (span) => `measure=median_days&by=year,age_group&${newFilter(span)}`,
  },
  { name: 'Notebooks', path: '/notebooks', holds: '<h1', search: plain },
  { name: 'Glossary', path: '/glossary', holds: 'Live release rate' },
  { name: 'Data quality', path: '/quality', holds: '<h1', search: plain },
  { name: 'Lineage', path: '/lineage', holds: 'fact_stay', search: plain },
  { name: 'History', path: '/history', holds: 'Undo', search: plain },
  { name: 'Labels', path: '/labels', holds: 'Adoption', search: plain },
];

export function pageUrl(shelterUrl: string, { path, search }: ShelterPage, span: DaySpan, round = 0): string {
  return `${shelterUrl}${path}?${search ? search(span, round) : newFilter(span)}`;
}

export interface Timing {
  /** Names the data in each label. */
  on: string;
  warmUp: number;
  runs: number;
  targetMs?: number;
}

/** Each page from the request to its last byte, with a filter not seen before where it has filters. */
export async function timePages(
  shelterUrl: string,
  cookie: string,
  span: DaySpan,
  { on, warmUp, runs, targetMs }: Timing,
): Promise<Figure[]> {
  const figures: Figure[] = [];
  const firsts: number[] = [];
  for (const page of PAGES) {
    const times: number[] = [];
    for (let round = 0; round < warmUp + runs; round++) {
      times.push(await milliseconds(() => load(pageUrl(shelterUrl, page, span, round), cookie, page.holds)));
    }
    firsts.push(times[0]);
    figures.push({
      label: `${page.name}, ${on}`,
      unit: 'ms',
      samples: times.slice(warmUp),
      target: targetMs,
    });
  }
  return [
    ...figures,
    { label: `Each page's first request in a process, ${on}`, unit: 'ms', samples: firsts },
  ];
}
