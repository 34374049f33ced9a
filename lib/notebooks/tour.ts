import { SAMPLE_SLUG } from '@/lib/domain/settings';
import type { Cell } from './cell';
import type { Notebook } from './notebook';

function note(id: string, text: string): Cell {
  return { id, kind: 'note', text };
}

function chart(id: string, search: string, wide = true): Cell {
  return { id, kind: 'chart', chart: search, title: '', wide };
}

function sql(id: string, query: string, drawing: string | null = null): Cell {
  return { id, kind: 'sql', sql: query, drawing };
}

/**
 * The sample shelter's notebook. It is code and not a row, so that every instance has the current one, and its
 * notes quote no figure, so that they stay true.
 */
export const TOUR: Notebook = {
  id: 'tour',
  title: 'A tour of the data',
  authorId: null,
  sharing: 'read',
  pinned: true,
  revision: 1,
  savedBy: 'Homeward',
  savedAt: null,
  cells: [
    note(
      'welcome',
      `This shelter is **synthetic**: a program made its records, and none is of a real animal.

A notebook mixes notes like this one with charts from [Explore](/s/${SAMPLE_SLUG}/explore) and SQL queries. The charts follow the filters above. The queries run in your browser: press **Run**, then change one and run it again. Your changes stay on this page.

## It begins with records

A shelter records an **intake** when an animal comes in, and an **outcome** when it leaves.`,
    ),
    chart('in-and-out', 'measure=intakes,outcomes&by=month'),
    note(
      'stays',
      `## Records pair into stays

Homeward pairs each animal's intakes and outcomes into **stays**. The table \`stays\` has a row for each.`,
    ),
    sql(
      'some-stays',
      `SELECT animal_id, name, animal_type, intake_date, intake, outcome_date, outcome, days
FROM stays
WHERE status = 'complete'
ORDER BY intake_date DESC, animal_id
LIMIT 5`,
    ),
    note(
      'statuses',
      'Not every stay has both ends. An animal may still be in care, or one of its records may be missing from the files. Only a complete stay has `days`.',
    ),
    sql(
      'by-status',
      `SELECT status, count(*) AS stays, count(days) AS with_days
FROM stays
GROUP BY status
ORDER BY stays DESC`,
    ),
    note(
      'length',
      `## How long do animals stay?

A few very long stays pull an average up, so read it beside the median. With no filter on, the query gives the figures of the first chart.`,
    ),
    chart('days-by-type', 'measure=avg_days,median_days&by=animal_type', false),
    chart('days-by-age', 'measure=median_days&by=age_group', false),
    sql(
      'days-in-sql',
      `SELECT animal_type, round(avg(days), 1) AS avg_days, median(days) AS median_days
FROM stays
WHERE days IS NOT NULL
GROUP BY animal_type
ORDER BY avg_days DESC`,
    ),
    note(
      'outcomes',
      `## How do they leave?

Each shelter has its own words for outcomes. Homeward keeps them, and sorts each into a category.`,
    ),
    chart('outcome-mix', 'measure=outcomes&by=outcome'),
    sql(
      'labels',
      'SELECT outcome_label, outcome, live, outcomes\nFROM outcome_types\nORDER BY outcomes DESC',
    ),
    note(
      'context',
      `## What else was going on?

A [context series](/s/${SAMPLE_SLUG}/series), such as the weather, can be laid over a chart. This one is made up too. Two lines that move together don't show that one causes the other.`,
    ),
    chart('with-weather', 'measure=intakes&by=month&series=synthetic_temperature'),
    note(
      'own-question',
      `## A question of your own

SQL can ask what no chart does, and its result can be drawn. How often does the same animal come in?`,
    ),
    sql(
      'repeat-visitors',
      `SELECT CASE stays WHEN 1 THEN 'Once' WHEN 2 THEN 'Twice' ELSE 'More often' END AS visits,
       count(*) AS animals
FROM animals
GROUP BY visits
ORDER BY min(stays)`,
      '',
    ),
    note(
      'next',
      `## Next

**Tables and columns**, under each query, lists all that you can ask of. The [glossary](/s/${SAMPLE_SLUG}/glossary) says how each measure is counted. A shelter's members can make notebooks of their own, and share them.`,
    ),
  ],
};
