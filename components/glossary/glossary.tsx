import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { DIMENSION_NAMES, DIMENSIONS } from '@/lib/analytics/dimensions';
import { MEASURE_NAMES, MEASURES, type Measure } from '@/lib/analytics/measures';
import { SMALL_GROUP } from '@/lib/views/tabulate';
import { DimensionEntry, Entry, MeasureEntry } from './entries';

const TERMS = [
  {
    id: 'stay',
    term: 'Stay',
    meaning:
      'One visit of one animal, from its intake to its outcome. Its days are nights, so a same-day stay is 0 days.',
  },
  {
    id: 'partial-period',
    term: 'Partial period',
    meaning:
      'A period that the files or the chosen dates cover only in part. It is hatched or dashed, and never compared with a whole one.',
  },
  {
    id: 'unknown',
    term: 'Unknown',
    meaning: 'A figure that the files can’t give. It shows as a dash or a gap, never as zero.',
  },
  {
    id: 'too-few',
    term: 'Too few to trust',
    meaning: `An average or a rate that rests on fewer than ${SMALL_GROUP} stays.`,
  },
  {
    id: 'unclassified',
    term: 'Unclassified',
    meaning:
      'An intake or an outcome whose label has no category yet. It is counted and shown, but as neither live nor not.',
  },
];

/** Every format has a section, so a new measure can't be left off the page. */
const MEASURE_SECTIONS: Record<Measure['format'], string> = {
  count: 'Counts',
  mean: 'Counts',
  rate: 'Rates',
  days: 'Days in care',
};

function dimensions(time: boolean): ReactNode[] {
  return DIMENSION_NAMES.filter((name) => DIMENSIONS[name].time === time).map((name) => (
    <DimensionEntry key={name} name={name} />
  ));
}

export function Glossary(): ReactNode {
  const measures = [...new Set(Object.values(MEASURE_SECTIONS))].map((title) => ({
    title,
    entries: MEASURE_NAMES.filter((name) => MEASURE_SECTIONS[MEASURES[name].format] === title).map((name) => (
      <MeasureEntry key={name} name={name} />
    )),
  }));
  const sections = [
    { title: 'Basics', entries: TERMS.map((term) => <Entry key={term.id} {...term} />) },
    ...measures,
    { title: 'Groups and filters', entries: dimensions(false) },
    { title: 'Periods', entries: dimensions(true) },
  ].map((section) => ({ ...section, id: section.title.toLowerCase().replaceAll(' ', '-') }));
  return (
    <>
      <nav aria-label="Sections of the glossary" className="flex flex-wrap gap-x-5 gap-y-2 print:hidden">
        {sections.map(({ id, title }) => (
          <a key={id} href={`#${id}`} className="link">
            {title}
          </a>
        ))}
      </nav>
      {sections.map(({ id, title, entries }) => (
        <div key={id} id={id} className="scroll-mt-4">
          <Card title={title}>
            <dl>{entries}</dl>
          </Card>
        </div>
      ))}
    </>
  );
}
