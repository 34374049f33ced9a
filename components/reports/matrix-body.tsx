import { clsx } from 'clsx';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Table } from '@/components/ui/table';
import { valuesOf } from '@/lib/domain/vocabulary';
import type { ReportName } from '@/lib/reports/issue';
import { reportHref } from '@/lib/reports/links';
import {
  AGES,
  COLUMN_LABELS,
  LINE_NAMES,
  LINES,
  MATRIX_METHOD,
  SECTIONS,
  SPECIES,
  TOTAL_COLUMN,
  type LineName,
  type Section,
} from '@/lib/reports/matrix/layout';
import { formatCell, type Matrix } from '@/lib/reports/matrix/matrix';
import { balanceSentence, MATRIX_TITLE } from '@/lib/reports/matrix/words';

interface Place {
  slug: string;
  name: ReportName;
}

interface MatrixBodyProps extends Place {
  matrix: Matrix;
  showsAnimals: boolean;
}

const COUNTS: readonly Section[] = ['beginning', 'ending'];
const UNHEADED: readonly Section[] = [...COUNTS, 'outcomes'];

export function MatrixDownloads({ slug, name }: Place): ReactNode {
  return Object.entries({ csv: 'CSV', xlsx: 'Excel' }).map(([format, label]) => (
    <a
      key={format}
      download
      href={reportHref(slug, name, '/download', { format })}
      className={buttonClass({ small: true })}
    >
      <Download size={16} aria-hidden />
      {label}
    </a>
  ));
}

function MatrixRow({
  line,
  slug,
  name,
  matrix,
  showsAnimals,
}: MatrixBodyProps & { line: LineName }): ReactNode {
  const { label, section, sums } = LINES[line];
  const isCount = COUNTS.includes(section);
  return (
    <tr className={clsx(isCount ? 'bg-accent-soft' : 'bg-surface', (isCount || sums) && 'font-semibold')}>
      <th
        scope="row"
        className={clsx(
          'sticky left-0 min-w-32 bg-inherit print:static',
          isCount || sums ? 'font-semibold' : 'font-normal',
        )}
      >
        {label}
      </th>
      {COLUMN_LABELS.map((_, column) => {
        const value = matrix[line]?.[column];
        const text = formatCell(line, value);
        return (
          <td
            key={column}
            className={clsx('numeric', !value && 'text-muted', column % AGES.length === 0 && 'border-l')}
          >
            {value && showsAnimals ? (
              <a href={reportHref(slug, name, '/animals', { line, column })}>{text}</a>
            ) : (
              text
            )}
          </td>
        );
      })}
    </tr>
  );
}

export function MatrixBody(props: MatrixBodyProps): ReactNode {
  return (
    <>
      <Card
        title="How did the count get from beginning to end?"
        description={balanceSentence(props.matrix)}
        className="dims print:border-0 print:p-0"
      >
        <Table
          caption={MATRIX_TITLE}
          className="[&_:is(th,td)]:px-2! [&_:is(th,td)]:py-1.5 print:[&_:is(th,td)]:py-0.5 [&_a]:underline-offset-4 [&_a:hover]:text-accent [&_a]:underline [&_a]:decoration-line-strong/60 [&_a]:decoration-dotted print:[&_a]:no-underline"
        >
          <thead>
            <tr>
              <td rowSpan={2} className="sticky left-0 bg-surface" />
              {SPECIES.map((species) => (
                <th
                  key={species}
                  scope="colgroup"
                  colSpan={AGES.length}
                  className="border-l text-center text-ink"
                >
                  {species}s
                </th>
              ))}
              <th scope="col" rowSpan={2} className="numeric border-l text-ink">
                Total
              </th>
            </tr>
            <tr>
              {COLUMN_LABELS.slice(0, TOTAL_COLUMN).map((label, column) => (
                <th
                  key={label}
                  scope="col"
                  className={clsx('numeric md:w-[11%]', column % AGES.length === 0 && 'border-l')}
                >
                  {AGES[column % AGES.length]}
                </th>
              ))}
            </tr>
          </thead>
          {valuesOf(SECTIONS).map((section) => (
            <tbody key={section}>
              {!UNHEADED.includes(section) && (
                <tr className="bg-sunken">
                  <th
                    scope="rowgroup"
                    colSpan={COLUMN_LABELS.length + 1}
                    className="text-xs font-semibold tracking-wide text-muted uppercase"
                  >
                    <span className="sticky left-2">{SECTIONS[section]}</span>
                  </th>
                </tr>
              )}
              {LINE_NAMES.filter((line) => LINES[line].section === section).map((line) => (
                <MatrixRow key={line} line={line} {...props} />
              ))}
            </tbody>
          ))}
        </Table>
      </Card>
      <Card title="How is this counted?" className="break-inside-avoid">
        <div className="grid max-w-3xl gap-2 text-sm text-muted">
          {MATRIX_METHOD.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
      </Card>
    </>
  );
}
