import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import type { Access } from '@/lib/auth/rights';
import { Command } from './command';

const CURL = 'curl --fail-with-body -H "Authorization: Bearer $TOKEN"';

export function ApiCard({ shelter, origin }: { shelter: Access['shelter']; origin: string }): ReactNode {
  const base = `${origin}/api/v1/shelters/${shelter.slug}`;
  const examples = [
    {
      title: 'Ask for figures',
      text: 'Any measure by any dimension, counted as on the pages. Leave out format=csv for JSON.',
      command: `${CURL} \\\n  "${base}/query?measure=intakes,outcomes&by=year&format=csv"`,
    },
    {
      title: 'Fetch the stays',
      text: 'A row for each visit of an animal: all at once as CSV, or a page at a time as JSON.',
      command: `${CURL} -o stays.csv \\\n  "${base}/stays?format=csv"`,
    },
    {
      title: 'Send an export every night',
      text: 'With an import token. Upload the first such file by hand, to check its columns and labels. Each import shows under History, where it can be undone.',
      command: `${CURL} -F file=@export.csv \\\n  "${base}/imports"`,
      hidden: shelter.synthetic,
    },
  ];
  return (
    <Card
      title="The API"
      description="Put your token in place of $TOKEN."
      actions={
        <a href="/api/v1/openapi.json" className={buttonClass({ small: true })}>
          OpenAPI document
        </a>
      }
    >
      <div className="grid grid-cols-1 gap-5">
        {examples
          .filter(({ hidden }) => !hidden)
          .map(({ title, text, command }) => (
            <div key={title}>
              <h3 className="font-semibold">{title}</h3>
              <p className="text-[0.9375rem] text-muted">{text}</p>
              <Command>{command}</Command>
            </div>
          ))}
      </div>
    </Card>
  );
}
