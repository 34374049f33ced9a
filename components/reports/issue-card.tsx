import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Table } from '@/components/ui/table';
import type { Access } from '@/lib/auth/rights';
import { formatInstant } from '@/lib/format/dates';
import { countOf } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import type { FormAction } from '@/lib/forms/form-state';
import { movedFigures, type MovedFigure, type PrintedFigure } from '@/lib/reports/figures';
import { changedSettings, type Issue, type ReportChange, type ReportName } from '@/lib/reports/issue';

const MOST_ROWS_UNSCROLLED = 20;

interface IssueCardProps {
  issue: Issue;
  name: ReportName;
  /** As they are now. */
  figures: PrintedFigure[];
  access: Access;
  withdraw?: FormAction<string>;
}

function MovedTable({
  caption,
  sides,
  moved,
}: {
  caption: string;
  sides: [string, string];
  moved: MovedFigure[];
}): ReactNode {
  return (
    <Table
      caption={caption}
      className={moved.length > MOST_ROWS_UNSCROLLED ? 'max-h-96 border-b' : undefined}
    >
      <thead>
        <tr>
          <th scope="col">Figure</th>
          {sides.map((side) => (
            <th key={side} scope="col" className="numeric">
              {side}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {moved.map(([name, before, after]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className="numeric">{before}</td>
            <td className="numeric font-semibold">{after}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

const CAUSE_WORDS: Record<ReportChange['cause']['kind'], string> = {
  import: 'Import',
  undo: 'The undoing of import',
  labels: 'A change of labels',
  rebuild: 'A recount by Homeward’s current rules and labels',
};

function changeWords({ cause, at, actor, files }: ReportChange, timeZone: string): string {
  const what = `${CAUSE_WORDS[cause.kind]}${'number' in cause ? ` ${cause.number}` : ''}`;
  return `${what}${files ? ` (${listOf(files)})` : ''}, ${formatInstant(at, timeZone)}${actor ? `, by ${actor}` : ''}`;
}

export function IssueCard({
  issue,
  name,
  figures,
  access: { shelter },
  withdraw,
}: IssueCardProps): ReactNode {
  const moved = movedFigures(issue.figures, figures);
  const settings = changedSettings(name, issue.settings, shelter);
  const actions = (
    <>
      <Badge tone={moved.length > 0 ? 'warn' : 'good'}>
        {moved.length > 0 ? 'Changed since' : 'Unchanged'}
      </Badge>
      {withdraw && (
        <ActionForm
          action={withdraw}
          fields={{ slug: shelter.slug, id: issue.id }}
          submit="Withdraw"
          look={{ small: true, variant: 'quiet' }}
          confirm="Forget that this report was issued, and the figures that it had then?"
        />
      )}
    </>
  );
  return (
    <Card
      className="dims"
      title={`Issued ${formatInstant(issue.at, shelter.timeZone)}${issue.actor ? ` by ${issue.actor}` : ''}`}
      description={
        moved.length > 0
          ? `${countOf(moved.length, 'figure differs', 'figures differ')} from what was issued. The report below has the current ones.`
          : 'Every figure is as it was issued.'
      }
      actions={actions}
    >
      {moved.length > 0 && (
        <MovedTable caption="Issued and current figures" sides={['Issued', 'Current']} moved={moved} />
      )}
      {issue.changes.length + settings.length > 0 && (
        <div className="mt-4 grid grid-cols-1 gap-2 text-[0.9375rem] wrap-break-word">
          <h3 className="font-semibold">
            {moved.length > 0 ? 'What changed them' : 'Changes that cancelled out'}
          </h3>
          {issue.changes.map((change, index) => {
            const words = changeWords(change, shelter.timeZone);
            return (
              <details key={index}>
                <summary>
                  {words}: {countOf(change.moved.length, 'figure')}
                </summary>
                <MovedTable caption={words} sides={['Before', 'After']} moved={change.moved} />
              </details>
            );
          })}
          {settings.length > 0 && <p>An admin has changed {listOf(settings)} in the settings.</p>}
        </div>
      )}
    </Card>
  );
}
