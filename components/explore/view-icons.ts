import {
  ChartArea,
  ChartBarDecreasing,
  ChartBarStacked,
  ChartColumn,
  ChartColumnStacked,
  ChartLine,
  ChartPie,
  ChartScatter,
  ChartSpline,
  Grid3x3,
  Hash,
  Hourglass,
  Table2,
  type LucideIcon,
} from 'lucide-react';
import type { ViewKind } from '@/lib/explore/view-kinds';

export const VIEW_ICONS: Record<ViewKind, LucideIcon> = {
  figure: Hash,
  bars: ChartColumn,
  stacked: ChartColumnStacked,
  share: ChartBarStacked,
  line: ChartLine,
  area: ChartArea,
  pie: ChartPie,
  heat: Grid3x3,
  ranking: ChartBarDecreasing,
  curves: ChartSpline,
  so_far: Hourglass,
  scatter: ChartScatter,
  pivot: Table2,
};
