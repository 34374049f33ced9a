import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';

const EXAMPLES = {
  'A column for each series': ['date,Rain (mm),High (°F)', '2024-06-01,0,91', '2024-06-02,12.5,84'],
  'A row for each value': ['month,series,value', '2024-05,Evictions,310', '2024-05,Rent,1450'],
  'Years as columns': ['series,2022,2023,2024', 'Residents,82000,83500,85100'],
  'A list of events': ['start,end,event', '2024-06-08,2024-06-09,Fee waived', '2024-12-14,,Fee waived'],
};

export function SeriesExamples(): ReactNode {
  return (
    <Card
      title="What can a file look like?"
      description="The usual layouts of NOAA, Open-Meteo, the Census Bureau and the World Bank need no editing. For your own file, any of these will do."
    >
      <dl className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {Object.entries(EXAMPLES).map(([title, lines]) => (
          <div key={title} className="grid grid-rows-[auto_1fr] gap-1.5">
            <dt className="text-sm font-semibold">{title}</dt>
            <dd className="rounded-lg bg-sunken p-3 font-mono text-xs leading-relaxed whitespace-pre-wrap wrap-anywhere">
              {lines.join('\n')}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
