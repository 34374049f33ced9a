import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { categoryName, lastChange, type LabelChange } from '@/lib/audit/label-changes';
import { formatInstant } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import type { LabelGroup } from '@/lib/upload/label-groups';
import { CategoryPicker, type Choosing } from './category-picker';

const SUBTYPES_SHOWN = 60;
const ROW = 'grid items-center gap-x-4 gap-y-1.5 sm:grid-cols-[1fr_20rem]';

function written(text: string): string {
  return text || '(blank)';
}

interface History {
  changes: LabelChange[];
  timeZone: string;
}

function PreviousCategory({ group, changes, timeZone }: { group: LabelGroup } & History): ReactNode {
  const change = lastChange(changes, group);
  if (!change) return null;
  const { kind, subtype, previous, actor, createdAt } = change;
  const was = subtype !== null && group.subtypes.length > 1 ? `The subtype ${written(subtype)} was` : 'Was';
  return (
    <p className="mt-1 text-sm wrap-anywhere text-muted">
      {was} “{categoryName(kind, previous)}”.
      {actor && createdAt && ` Changed by ${actor} on ${formatInstant(createdAt, timeZone)}.`}
    </p>
  );
}

function LabelItem({
  group,
  history,
  ...choosing
}: { group: LabelGroup; history?: History } & Choosing): ReactNode {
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
      {history && <PreviousCategory group={group} {...history} />}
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

export function LabelList({
  groups,
  ...each
}: { groups: LabelGroup[]; history?: History } & Choosing): ReactNode {
  return (
    <ul className="divide-y">
      {groups.map((group) => (
        <LabelItem
          key={JSON.stringify([group.kind, group.label, group.subtypes[0].subtype])}
          group={group}
          {...each}
        />
      ))}
    </ul>
  );
}
