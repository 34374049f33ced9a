import type { ReactNode } from 'react';
import { RecordCounts } from '@/components/history/record-counts';
import { LabelList } from '@/components/labels/label-list';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import type { LabelChoice } from '@/lib/domain/categories';
import type { ShelterSettings } from '@/lib/domain/settings';
import { formatCount } from '@/lib/format/numbers';
import type { FormState } from '@/lib/forms/form-state';
import type { TableDescription } from '@/lib/ingest/describe-tables';
import { rowsAndPeriod } from '@/lib/upload/report-words';
import type { Summary } from '@/lib/upload/summary';
import { FiguresCard, FileItem, RejectionsCard } from './preview-cards';
import { RetireOption, SourceOption } from './preview-options';
import { Step } from './step';

interface PreviewStepProps {
  /** This page's address. */
  path: string;
  shelter: ShelterSettings;
  summary: Summary;
  tables: TableDescription[];
  skipped: { name: string; reason: string }[];
  source?: string;
  setSource: (source: string) => Promise<FormState>;
  setRetire: (retire: boolean) => Promise<FormState>;
  classify: (choices: LabelChoice[]) => Promise<FormState>;
  children: ReactNode;
}

const LABELS_SHOWN = 50;

export function PreviewStep(props: PreviewStepProps): ReactNode {
  const { path, shelter, summary, tables, skipped } = props;
  const { report, labels } = summary;
  const { records } = report;
  const changesNothing =
    report.accepted > 0 && records.new + records.changed + records.setAside === 0 && !report.retired;
  const more =
    labels.length > LABELS_SHOWN
      ? ` These are the commonest of ${formatCount(labels.length)}: so many suggest a wrong column.`
      : '';
  return (
    <Step
      title="Preview"
      description="Nothing is imported yet, and the import can be undone afterwards."
      buttons={props.children}
    >
      {summary.warnings.map(({ title, text }) => (
        <Notice key={text} tone="warn" title={title}>
          {text}
        </Notice>
      ))}
      {changesNothing && <Notice>Every record in these files is already on file.</Notice>}
      <div className="grid grid-cols-1 gap-[inherit] lg:grid-cols-2">
        <Card title="Records" description={`${rowsAndPeriod(report)} A record is one intake or one outcome.`}>
          <div className="grid gap-4">
            <RecordCounts report={report} />
            {records.setAside > 0 && (
              <p className="text-sm text-muted">
                Foster moves and services are set aside: kept, but counted in nothing.
              </p>
            )}
            {report.lacking > 0 && (
              <RetireOption lacking={report.lacking} retire={report.retired} save={props.setRetire} />
            )}
          </div>
        </Card>
        <FiguresCard figures={summary.figures} />
      </div>
      {labels.length > 0 && (
        <Card
          title="What do these labels mean?"
          description={`Homeward doesn’t know them. Until they are classified they are counted, but too many make a rate unknown.${more}`}
        >
          <LabelList groups={labels.slice(0, LABELS_SHOWN)} choose={props.classify} atOnce />
        </Card>
      )}
      {report.rejected > 0 && <RejectionsCard summary={summary} href={`${path}/rejected`} />}
      <Card
        title="Files"
        actions={
          <LinkButton small href={`${path}?step=columns`}>
            Check the columns
          </LinkButton>
        }
      >
        <ul className="mb-4 grid gap-4">
          {report.files.map((file, i) => (
            <FileItem
              key={i}
              file={file}
              shelter={shelter}
              notes={tables.find(({ name }) => name === file.name)?.notes ?? []}
            />
          ))}
          {skipped.map(({ name, reason }, i) => (
            <li key={i} className="text-sm wrap-anywhere text-muted">
              <span className="font-semibold">{name}</span> is left out. {reason}
            </li>
          ))}
        </ul>
        <SourceOption source={props.source} sources={summary.sources} save={props.setSource} />
      </Card>
    </Step>
  );
}
