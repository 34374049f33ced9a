import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import type { Access } from '@/lib/auth/rights';
import type { QualityReport } from '@/lib/quality/quality-report';
import { CoverageCard } from './coverage-card';
import { FindingCard } from './finding-card';
import { DataTestsCard, NothingFoundCard } from './passed-cards';

interface QualityProps {
  /** Still being worked out, for the first reader after a change. */
  report: Promise<QualityReport>;
  access: Access;
}

export async function QualityFindings({
  report,
  access: { shelter, can },
}: QualityProps): Promise<ReactNode> {
  const { span, coverage, findings } = await report;
  const found = findings
    .filter(({ count }) => count > 0)
    .sort((a, b) => Number(b.affectsFigures) - Number(a.affectsFigures));
  if (!span && found.length === 0)
    return (
      <EmptyState title="Nothing to check yet">
        Once an admin uploads files, their records are checked here.
      </EmptyState>
    );
  return (
    <>
      {span && <CoverageCard lines={coverage} span={span} />}
      {found.length > 0 && (
        <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
          {found.map((finding) => (
            <FindingCard key={finding.id} finding={finding} slug={shelter.slug} can={can} />
          ))}
        </div>
      )}
      <NothingFoundCard findings={findings.filter(({ count }) => count === 0)} />
      <DataTestsCard slug={shelter.slug} />
    </>
  );
}
