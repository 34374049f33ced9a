import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { TEMPLATES } from '@/lib/ingest/templates';

export function TemplateList({ slug }: { slug: string }): ReactNode {
  return (
    <Card
      title="No export to hand?"
      description="Fill in one of these templates. An export needs none: upload it as it is."
    >
      <ul className="grid gap-4 sm:grid-cols-2">
        {TEMPLATES.map(({ fileName, title, description }) => (
          <li key={fileName}>
            <a download href={`/s/${slug}/templates/${fileName}`} className="link">
              {title} (CSV)
            </a>
            <p className="text-sm text-muted">{description}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
