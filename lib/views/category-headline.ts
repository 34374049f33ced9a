import type { IntakeCategory, OutcomeCategory } from '@/lib/domain/vocabulary';
import type { ViewContext } from './context';
import { headline, type Headline } from './headline';
import { lackingIntakeKinds } from './recorded';

type Category = { kind: 'intake'; value: IntakeCategory } | { kind: 'outcome'; value: OutcomeCategory };

/** The count of one category. There is none where the page's filter rules it out, or the files don't tell kinds apart. */
export function categoryHeadline(context: ViewContext, label: string, { kind, value }: Category): Headline[] {
  const ruledOut = context.scope.filters?.[kind]?.includes(value) === false;
  if (ruledOut || (kind === 'intake' && lackingIntakeKinds(context.snapshot))) return [];
  return [{ ...headline(context, `${kind}s`, { filters: { [kind]: [value] } }), label }];
}
