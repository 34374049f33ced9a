import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import type { Rights } from '@/lib/auth/rights';
import { formatCount } from '@/lib/format/numbers';
import type { Finding } from '@/lib/quality/finding';

export function FindingCard({
  finding,
  slug,
  can,
}: {
  finding: Finding;
  slug: string;
  can: Rights;
}): ReactNode {
  const { id, title, count, affectsFigures, found, effect, remedy, rows, action } = finding;
  const links = [...rows, ...(action ? [action] : [])].filter(({ right }) => can[right]);
  return (
    <Card id={id} aria-labelledby={`${id}-title`} className="flex break-inside-avoid flex-col gap-3">
      <div>
        <div className="flex items-center justify-between gap-3">
          <p className="text-3xl font-semibold tabular-nums">{formatCount(count)}</p>
          <Badge tone={affectsFigures ? 'warn' : 'good'}>
            {affectsFigures ? 'Affects some figures' : 'No harm to the figures'}
          </Badge>
        </div>
        <h2 id={`${id}-title`} className="mt-1 text-xl">
          {title}
        </h2>
      </div>
      <dl className="grid gap-3 text-[0.9375rem] wrap-anywhere">
        {Object.entries({
          'What was found': found,
          'Effect on the figures': effect,
          'What to do': remedy,
        }).map(([term, text]) => (
          <div key={term}>
            <dt className="text-sm font-semibold text-muted">{term}</dt>
            <dd className="max-w-prose">{text}</dd>
          </div>
        ))}
      </dl>
      {links.length > 0 && (
        <div className="mt-auto flex flex-wrap gap-2 pt-1">
          {links.map(({ label, path }) => (
            <LinkButton key={label} small href={`/s/${slug}${path}`} aria-describedby={`${id}-title`}>
              {label}
            </LinkButton>
          ))}
        </div>
      )}
    </Card>
  );
}
