import type { Group } from '@/lib/analytics/answer';
import { valueLabel, type DimensionName } from '@/lib/analytics/dimensions';
import { scopeParams } from '@/lib/analytics/query-url';
import { runQuery } from '@/lib/analytics/run-query';
import { labelKey } from '@/lib/domain/vocabulary';
import { fixedColor } from '../colors';
import { commonest } from '../commonest';
import { readChoice, type ViewContext } from '../context';
import { lacking } from '../coverage-words';
import { present } from '../present';
import { describeQuery, scoped } from '../tabulate';
import { topGroups } from '../top-groups';
import type { View } from '../view';

/** The shelter's words, and the category too where it differs: one label can lead to two by its subtypes. */
function nameOf({ outcome = null, outcome_label = null, outcome_subtype }: Group['keys']): string {
  const category = valueLabel('outcome', outcome);
  const label = String(outcome_label ?? 'No label');
  const words = outcome_subtype === undefined ? label : `${label} · ${outcome_subtype ?? 'no subtype'}`;
  return labelKey(label) === labelKey(category) ? words : `${words} (${category})`;
}

export function outcomeLabels(context: ViewContext): View {
  const detail = readChoice(context.params, 'detail', 'Detail', [
    ['label', 'Labels'],
    ['subtype', 'With subtypes'],
  ]);
  const subtypes = detail.value === 'subtype';
  const by: DimensionName[] = [
    'outcome',
    'outcome_label',
    ...(subtypes ? (['outcome_subtype'] as const) : []),
  ];
  const query = scoped(context, { measures: ['outcomes'], by });
  const answer = runQuery(context.snapshot, query);
  const { data, controls, explore } = topGroups(context, answer, {
    measure: 'outcomes',
    heading: subtypes ? 'Label and subtype' : 'Outcome label',
    param: 'labels_shown',
    describe: (keys) => ({
      label: nameOf(keys),
      color: fixedColor('outcome', keys.outcome ?? null),
      filter: scopeParams({
        filters: Object.fromEntries(by.map((name) => [name, [keys[name] ?? null]])),
      }).toString(),
    }),
  });
  const withoutSubtypes = subtypes && context.snapshot.stays.texts.outcome_subtype.values.length === 1;
  return present({
    id: 'outcome-labels',
    question: 'What does the shelter call its outcomes?',
    ...describeQuery(context, query, answer),
    data,
    chart: { kind: 'bars', horizontal: true },
    controls: [detail, ...controls],
    // A label and its subtype decide the category, so two dimensions make the same groups as three.
    explore: { ...explore, view: 'ranking', by: by.slice(-2).join(',') },
    notes: [
      'Labels are the shelter’s own. Where one counts under another name, that name follows in brackets.',
    ],
    missing:
      lacking(context.snapshot, 'outcomes') ??
      (withoutSubtypes ? 'The files give no outcome subtypes.' : null),
    answer: () => {
      const parts = answer.map(({ keys, figures }) => ({
        label: `“${nameOf(keys)}”`,
        count: figures.outcomes.value ?? 0,
      }));
      return commonest(parts, subtypes ? 'label and subtype' : 'label', 'outcome');
    },
  });
}
