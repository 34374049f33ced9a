import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Table } from '@/components/ui/table';
import type { FileReport } from '@/lib/domain/history/report';
import { REJECTION_NAMES } from '@/lib/domain/records';
import type { ShelterSettings } from '@/lib/domain/settings';
import { countOf } from '@/lib/format/numbers';
import { fileFacts } from '@/lib/upload/report-words';
import type { Summary } from '@/lib/upload/summary';
import { LeftOut } from './left-out';

export function FiguresCard({ figures }: Pick<Summary, 'figures'>): ReactNode {
  return (
    <Card title="Your headline figures" description="Over all of the shelter’s data.">
      <Table caption="Headline figures before and after the import">
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col" className="numeric">
              Now
            </th>
            <th scope="col" className="numeric">
              After
            </th>
          </tr>
        </thead>
        <tbody>
          {figures.map(({ label, before, after, unknown }) => (
            <tr key={label}>
              <th scope="row">
                {label}
                {unknown && <span className="block text-sm font-normal text-muted">{unknown}</span>}
              </th>
              <td className="numeric whitespace-nowrap">{before}</td>
              <td className="numeric whitespace-nowrap">
                {after === before ? after : <strong>{after}</strong>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function RejectionsCard({ summary, href }: { summary: Summary; href: string }): ReactNode {
  const { firstRejections, report } = summary;
  const some =
    report.rejected > firstRejections.length ? ` The first ${firstRejections.length} are shown.` : '';
  return (
    <Card
      title={`${countOf(report.rejected, 'row')} will be left out`}
      description={`You can import the rest now, and these once they are mended.${some}`}
      actions={
        <a download href={href} className={buttonClass({ small: true })}>
          <Download size={16} aria-hidden /> Download rejected rows
        </a>
      }
    >
      <Table caption="Rejected rows">
        <thead>
          <tr>
            {['File', 'Line', 'Column', 'Value', 'Reason'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {firstRejections.map(({ file, line, column, value, reason }, i) => (
            <tr key={i}>
              <td>{file}</td>
              <td>{line}</td>
              <td>{column}</td>
              <td>{value || <span className="text-muted">(blank)</span>}</td>
              <td>{REJECTION_NAMES[reason]}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function FileItem({
  file,
  shelter,
  notes,
}: {
  file: FileReport;
  shelter: ShelterSettings;
  notes: string[];
}): ReactNode {
  const order = shelter.dateOrder === 'day_first' ? 'day first' : 'month first';
  const remarks = [
    ...notes,
    file.usedDateOrder &&
      `Its dates don’t show the order of day and month, so they are read ${order}, as in Settings.`,
    file.usedTimeZone && `Its times are converted to the shelter’s zone, ${shelter.timeZone}.`,
    file.oddBirthDates > 0 &&
      `${countOf(file.oddBirthDates, 'birth date')} cannot be right and will be left blank.`,
  ].filter(Boolean);
  return (
    <li className="grid gap-0.5">
      <p className="font-semibold wrap-anywhere">{file.name}</p>
      <p className="text-sm text-muted">{fileFacts(file)}</p>
      {remarks.length > 0 && <p className="text-sm">{remarks.join(' ')}</p>}
      <LeftOut columns={file.columnsLeftOut} />
    </li>
  );
}
