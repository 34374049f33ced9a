import type { ReactNode } from 'react';
import { ROLE_WORDS } from '@/components/accounts/role-words';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import type { ReadableShelter } from '@/lib/auth/rights';

export function ShelterList({ shelters }: { shelters: ReadableShelter[] }): ReactNode {
  if (shelters.length === 0) return <p>There is no shelter to show yet.</p>;
  return (
    <ul className="divide-y border-y">
      {shelters.map(({ slug, name, role, published, synthetic }) => (
        <li key={slug} className="flex flex-wrap items-center gap-2 py-3">
          <span className="min-w-0 grow font-semibold wrap-break-word">
            <Link href={`/s/${slug}`}>{name}</Link>
          </span>
          {synthetic && <Badge tone="warn">Synthetic data</Badge>}
          <Badge tone={published ? 'good' : 'neutral'}>{published ? 'Published' : 'Private'}</Badge>
          {role && <Badge tone="info">{ROLE_WORDS[role].label}</Badge>}
        </li>
      ))}
    </ul>
  );
}
