import type { MeasureName } from '@/lib/analytics/measures';
import type { Scope } from '@/lib/analytics/query';
import { queryParams } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import type { Kind } from '@/lib/domain/vocabulary';
import { countOf, formatCount, formatRate } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import { LABELS, sentences, shareOf, UPLOAD, type Finding, type FindingLink } from './finding';

const LABELS_NAMED = 5;

export function countIn(snapshot: Snapshot, measure: MeasureName, scope: Scope = {}): number {
  return runQuery(snapshot, { measures: [measure], ...scope })[0].figures[measure].value ?? 0;
}

export function animalsLink(label: string, measure: MeasureName, scope: Scope): FindingLink {
  return { label, path: `/animals?${queryParams({ measures: [measure], ...scope })}`, right: 'rows' };
}

function lackingIntake(snapshot: Snapshot, stays: number): Finding {
  const scope = { filters: { intake: [null] } };
  const count = countIn(snapshot, 'stays', scope);
  const dated = countIn(snapshot, 'stays', { filters: { intake: [null], status: ['complete'] } });
  return {
    id: 'no-intake',
    title: 'Stays that lack an intake',
    count,
    affectsFigures: true,
    found: `${shareOf(count, stays, 'stay')} ended with no intake on record. This is usual for animals that came in before the intake files begin, or after they end.`,
    effect: sentences(
      'They count as outcomes, and in the rates of outcomes, but not as intakes.',
      count > dated && `Length of stay leaves out the ${formatCount(count - dated)} with no known first day.`,
      dated > 0 && `For ${formatCount(dated)}, the outcome gives the day of intake, so the length is known.`,
    ),
    remedy:
      'Upload intakes that reach back to when these animals came in, and check that their IDs are written alike in both files.',
    rows: [animalsLink('See the stays', 'stays', scope)],
    action: UPLOAD,
  };
}

function lackingOutcome(snapshot: Snapshot, stays: number): Finding {
  const scope = { filters: { status: ['outcome_missing'] } };
  const count = countIn(snapshot, 'stays', scope);
  return {
    id: 'no-outcome',
    title: 'Stays that lack an outcome',
    count,
    affectsFigures: true,
    found: `${shareOf(count, stays, 'stay')} must have ended, with no outcome on record: the animal was seen again later, or arrived dead.`,
    effect: 'They count as intakes. They are left out of outcomes, length of stay and the animals in care.',
    remedy:
      'Record how each animal left, or delete an intake that was entered twice, then upload the period again. To drop a deleted intake here too, choose in the preview to retire what the file lacks.',
    rows: [animalsLink('See the stays', 'stays', scope)],
    action: UPLOAD,
  };
}

/** The rate if every unclassified outcome were a death, and if every one were live. */
function rateAtStake(snapshot: Snapshot, unclassified: number): string {
  const [{ figures }] = runQuery(snapshot, { measures: ['live_outcomes', 'live_release_rate'] });
  const [live, all] = [figures.live_outcomes.value ?? 0, figures.live_release_rate.base + unclassified];
  const [least, most] = [formatRate(live / all), formatRate((live + unclassified) / all)];
  const range = least === most ? `would be ${least} either way` : `would be between ${least} and ${most}`;
  return `They count as outcomes, but as neither live nor not. With them, the live release rate of all animals and years ${range}.`;
}

function unclassified(snapshot: Snapshot, kind: Kind): Finding {
  const [measure, label] = [`${kind}s`, `${kind}_label`] as const;
  const scope = { filters: { [kind]: ['unclassified'] } };
  const labels = runQuery(snapshot, { measures: [measure], by: [label], ...scope })
    .map(({ keys, figures }) => ({ text: keys[label], records: figures[measure].value ?? 0 }))
    .sort((a, b) => b.records - a.records);
  const count = labels.reduce((sum, { records }) => sum + records, 0);
  const named = labels
    .slice(0, LABELS_NAMED)
    .map(({ text, records }) => `${text === null ? 'blank' : `“${text}”`} (${formatCount(records)})`);
  if (labels.length > LABELS_NAMED) named.push(countOf(labels.length - LABELS_NAMED, 'other'));
  return {
    id: `unclassified-${measure}`,
    title: `Unclassified ${kind} labels`,
    count,
    affectsFigures: true,
    found: `For ${shareOf(count, countIn(snapshot, measure), kind)}, the label has no category: ${listOf(named)}.`,
    effect: sentences(
      kind === 'outcome'
        ? rateAtStake(snapshot, count)
        : 'They count as intakes, but not as strays in the reclaim rate.',
      'A rate is withheld wherever more than 5 of its records, and more than 2%, are unclassified.',
    ),
    remedy: 'An admin can give each label a category. Every figure is then worked out again.',
    rows: [animalsLink(`See the ${measure}`, measure, scope)],
    action: LABELS,
  };
}

/** Counted by the query function, so each count is the length of the list that it links to. */
export function stayFindings(snapshot: Snapshot): Finding[] {
  const stays = snapshot.stays.length;
  return [
    unclassified(snapshot, 'outcome'),
    lackingIntake(snapshot, stays),
    lackingOutcome(snapshot, stays),
    unclassified(snapshot, 'intake'),
  ];
}
