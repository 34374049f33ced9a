import type { ComponentProps, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import type { TableDescription } from '@/lib/ingest/describe-tables';
import { ColumnEditor } from './column-editor';
import { LeftOut } from './left-out';
import { Step } from './step';

interface ColumnsStepProps {
  tables: TableDescription[];
  save: ComponentProps<typeof ColumnEditor>['save'];
  children: ReactNode;
}

export function ColumnsStep({ tables, save, children }: ColumnsStepProps): ReactNode {
  return (
    <Step
      title="Check the columns"
      description="Beside each column are some of its values, and what they are read as. Your choices are remembered for the next file with the same header."
      buttons={children}
    >
      {tables.map((table) => (
        <Card key={table.name} aria-label={table.name} title={table.name} description={table.notes.join(' ')}>
          <div className="grid gap-4">
            <ColumnEditor table={table} save={save} />
            <LeftOut columns={table.columnsLeftOut} />
          </div>
        </Card>
      ))}
    </Step>
  );
}
