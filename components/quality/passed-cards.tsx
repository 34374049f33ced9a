import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { DATA_TESTS } from '@/lib/checks/data-tests';
import type { Finding } from '@/lib/quality/finding';

export function NothingFoundCard({ findings }: { findings: Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Card title="Looked for, and not found">
      <ul className="grid gap-x-6 gap-y-2 text-[0.9375rem] sm:grid-cols-2 lg:grid-cols-3">
        {findings.map(({ id, title }) => (
          <li key={id} className="flex gap-2">
            <Check aria-hidden size={16} className="mt-1 shrink-0 text-good" />
            {title}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function DataTestsCard({ slug }: { slug: string }): ReactNode {
  return (
    <Card
      title="What is tested with each import?"
      description={
        <>
          If any of these fails, the import is not stored. The{' '}
          <Link href={`/s/${slug}/lineage`}>lineage</Link> shows the steps that they name.
        </>
      }
    >
      <dl className="grid gap-x-6 gap-y-3 text-[0.9375rem] sm:grid-cols-2 lg:grid-cols-3">
        {DATA_TESTS.map(({ name, claim }) => (
          <div key={name}>
            <dt className="font-semibold">{name}</dt>
            <dd className="text-muted">{claim}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
