import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Table } from '@/components/ui/table';
import { valueLabel } from '@/lib/analytics/dimensions';
import { timelineHref } from '@/lib/animals/links';
import type { Sort, SortColumn } from '@/lib/animals/sort';
import { stayEntry, type StayEntry } from '@/lib/animals/stay-entry';
import type { StayList } from '@/lib/animals/stay-list';
import { NONE } from '@/lib/domain/columns';
import { dayOf, type Minute } from '@/lib/domain/time';
import { formatDay } from '@/lib/format/dates';
import { formatCount, UNKNOWN } from '@/lib/format/numbers';
import { ChangeButton } from './change-button';

/** On a phone, the name and the type go under the ID. */
const WIDE_ONLY = 'max-sm:hidden';
const DETAIL = 'text-xs font-normal text-muted';

const COLUMNS: Record<SortColumn, { label: string; className?: string; highestFirst?: true }> = {
  id: { label: 'Animal ID' },
  name: { label: 'Name', className: WIDE_ONLY },
  type: { label: 'Type', className: WIDE_ONLY },
  intake: { label: 'Came in', highestFirst: true },
  outcome: { label: 'Left', highestFirst: true },
  days: { label: 'Days', className: 'numeric', highestFirst: true },
};

function Heading({ column, sort }: { column: SortColumn; sort: Sort | null }): ReactNode {
  const { label, className, highestFirst } = COLUMNS[column];
  const sorted = sort?.column === column ? sort : null;
  const descendNext = sorted ? !sorted.descending : highestFirst;
  return (
    <th
      scope="col"
      className={className}
      aria-sort={sorted ? (sorted.descending ? 'descending' : 'ascending') : undefined}
    >
      {sort ? (
        <ChangeButton
          change={`sort=${descendNext ? '-' : ''}${column}`}
          className={clsx('min-h-6 whitespace-nowrap hover:text-accent', sorted && 'text-ink')}
        >
          {label}
          <span aria-hidden className={clsx('ml-1', !sorted && 'opacity-50 max-sm:hidden print:hidden')}>
            {sorted ? (sorted.descending ? '↓' : '↑') : '↕'}
          </span>
        </ChangeButton>
      ) : (
        label
      )}
    </th>
  );
}

function eventCell(at: Minute, words: string): ReactNode {
  return (
    <td>
      {at !== NONE && formatDay(dayOf(at))}
      <div className={DETAIL}>{words}</div>
    </td>
  );
}

function stayRow(slug: string, { stay, days, soFar, came, left }: StayEntry, meeting: boolean): ReactNode {
  const type = valueLabel('animal_type', stay.animal_type);
  const sex = stay.sex === 'unknown' ? '' : `, ${stay.sex}`;
  return (
    <tr key={`${stay.animalKey} ${stay.stayNumber}`}>
      <th scope="row">
        <a className="link" href={timelineHref(slug, stay)}>
          {stay.animalId}
        </a>
        <div className={`${DETAIL} wrap-anywhere sm:hidden`}>
          {stay.name ? `${stay.name} · ${type}` : type}
        </div>
      </th>
      <td className={`${WIDE_ONLY} wrap-anywhere`}>{stay.name}</td>
      <td className={WIDE_ONLY}>
        {type + sex}
        <div className={DETAIL}>{stay.breed}</div>
      </td>
      {eventCell(stay.intakeAt, came)}
      {!meeting && eventCell(stay.outcomeAt, left)}
      <td className="numeric">
        {days === null ? UNKNOWN : formatCount(days)}
        {soFar && !meeting && <div className={`${DETAIL} whitespace-nowrap`}>so far</div>}
        {meeting && stay.outcomeAt !== NONE && (
          <div className={DETAIL}>left {formatDay(dayOf(stay.outcomeAt))}</div>
        )}
      </td>
      {meeting && <td className="hidden print:table-cell" />}
    </tr>
  );
}

interface StayTableProps {
  slug: string;
  caption: string;
  list: StayList;
  /** The part of the list to show. */
  rows: Int32Array;
  /** For the morning meeting: in a fixed order, with no column of outcomes, and room on paper for notes. */
  meeting?: boolean;
}

export function StayTable({ slug, caption, list, rows, meeting = false }: StayTableProps): ReactNode {
  const columns = [
    'id',
    'name',
    'type',
    'intake',
    ...(meeting ? [] : (['outcome'] as const)),
    'days',
  ] as const;
  return (
    <Table caption={caption} className="dims max-sm:[&_:is(th,td):not(:first-child)]:pl-0">
      <thead>
        <tr>
          {columns.map((column) => (
            <Heading key={column} column={column} sort={meeting ? null : list.sort} />
          ))}
          {meeting && (
            <th scope="col" className="hidden w-1/4 print:table-cell">
              Next step
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {Array.from(rows, (row) => stayRow(slug, stayEntry(list.snapshot, row, list.daysOf), meeting))}
      </tbody>
    </Table>
  );
}
