import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { countOf } from '@/lib/format/numbers';
import type { LabelGroup } from '@/lib/upload/label-groups';
import { CategoryPicker, type Choosing } from './category-picker';

const SUBTYPES_SHOWN = 60;
const ROW = 'grid items-center gap-x-4 gap-y-1.5 sm:grid-cols-[1fr_20rem]';

function written(text: string): string {
  return text || '(blank)';
}

function LabelItem({ group, ...choosing }: { group: LabelGroup } & Choosing): ReactNode {
  const { kind, label, category, records, subtypes, reach } = group;
  const only = subtypes.length === 1 && subtypes[0].subtype;
  const name = only ? `${written(label)}, ${only}` : written(label);
  const picker = { kind, label, category, ...choosing };
  return (
    <li className="py-3 first:pt-0 last:pb-0">
      <div className={ROW}>
        <p className="wrap-anywhere">
          <span className="mr-1 font-semibold">{name}</span>{' '}
          <span className="mr-1 text-sm text-muted">{countOf(records, kind)}</span>{' '}
          {category === 'unclassified' && <Badge tone="warn">Not classified</Badge>}
        </p>
        <CategoryPicker {...picker} name={`${kind} ${name}`} subtypes={reach} />
      </div>
      {subtypes.length > 1 && (
        <details className="mt-1 text-sm">
          <summary className="cursor-pointer py-0.5 text-muted">
            {countOf(subtypes.length, 'subtype')}
          </summary>
          <ul className="mt-2 grid gap-2 pl-4">
            {subtypes.slice(0, SUBTYPES_SHOWN).map((each) => (
              <li key={each.subtype} className={ROW}>
                <p className="wrap-anywhere">
                  {written(each.subtype)} <span className="text-muted">{countOf(each.records, kind)}</span>
                </p>
                <CategoryPicker
                  {...picker}
                  name={`${name}, ${written(each.subtype)}`}
                  subtypes={[each.subtype]}
                />
              </li>
            ))}
            {subtypes.length > SUBTYPES_SHOWN && (
              <li className="text-muted">The rarer ones follow the label.</li>
            )}
          </ul>
        </details>
      )}
    </li>
  );
}

export function LabelList({ groups, ...choosing }: { groups: LabelGroup[] } & Choosing): ReactNode {
  return (
    <ul className="divide-y">
      {groups.map((group) => (
        <LabelItem
          key={JSON.stringify([group.kind, group.label, group.subtypes[0].subtype])}
          group={group}
          {...choosing}
        />
      ))}
    </ul>
  );
}
