import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { extentOf, extentWords, gapWords } from '@/lib/series/report';
import { RULE_WORDS, seriesLabel, type Series } from '@/lib/series/series';

interface SeriesListProps {
  slug: string;
  series: readonly Series[];
  canUndo: boolean;
}

function SeriesItem({ slug, series }: { slug: string; series: Series }): ReactNode {
  const { key, name, grain, rule } = series;
  const extent = extentOf(series);
  const use = rule === 'last' ? 'series_as=per&per=1000' : 'series_as=over';
  return (
    <li className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1 py-3 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1 basis-72">
        <h3 className="font-semibold wrap-anywhere">
          {seriesLabel(series)} {series.synthetic && <Badge tone="warn">Synthetic</Badge>}
        </h3>
        <p className="text-sm text-muted">
          {extentWords(grain, extent)}. {gapWords(grain, extent)}. Rolls up as its{' '}
          {RULE_WORDS[rule].name.toLowerCase()}.
        </p>
      </div>
      <Link
        className="link text-sm"
        href={`/s/${slug}/explore?measure=intakes&by=${grain === 'year' ? 'year' : 'month'}&series=${key}&${use}`}
      >
        {rule === 'last' ? 'Divide intakes by it' : 'Lay it over intakes'}
        <span className="sr-only">: {name}</span>
      </Link>
    </li>
  );
}

export function SeriesList({ slug, series, canUndo }: SeriesListProps): ReactNode {
  return (
    <Card
      title="On file"
      description={
        canUndo && (
          <>
            To remove one, undo its imports in the <Link href={`/s/${slug}/history`}>history</Link>. To change
            its unit or rule, upload it again.
          </>
        )
      }
    >
      <ul className="divide-y">
        {series.map((each) => (
          <SeriesItem key={each.key} slug={slug} series={each} />
        ))}
      </ul>
    </Card>
  );
}
