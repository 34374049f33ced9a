/** What a view hands to the frame: plain data, from which the chart, the table and the downloads are all made. */
import type { UnknownReason } from '@/lib/analytics/answer';
import type { MeasureName } from '@/lib/analytics/measures';
import type { NumberFormat } from '@/lib/format/numbers';
import type { Color } from './colors';

export interface Cell {
  /** Null is unknown, and drawn as a gap. */
  value: number | null;
  unknown?: UnknownReason;
  /** The count behind an average or a rate. */
  base?: number;
  /** Drawn hatched or dashed. */
  partial?: true;
  /** Rests on too few stays to trust. */
  small?: true;
  /** A confidence band. */
  low?: number;
  high?: number;
}

export interface Series {
  label: string;
  format: NumberFormat;
  color?: Color;
  /** What its cells' `base` counts. */
  baseNoun?: string;
  /** The query string that narrows the page to this series. */
  filter?: string;
  /** The measure whose stays are listed behind its counts. */
  behind?: MeasureName;
  /** Of the period that the page is compared with. */
  earlier?: true;
  tableOnly?: true;
  /** A context series, which is in a unit of its own and so is never on the other series' axis. */
  context?: true;
  /** All the groups that are not shown by name. */
  rest?: true;
  /** Of all the other series together, counted afresh. */
  total?: true;
}

export interface Row extends Pick<Series, 'rest' | 'total'> {
  label: string;
  /** For a crowded axis. */
  short?: string;
  /** Its place on a numeric axis. Without it, rows are evenly spaced. */
  x?: number;
  /** Overrides its series' colour. */
  color?: Color;
  /** The query string that narrows the page to this row. Unset where none can. */
  filter?: string;
  /** Sets it apart, by this name, in the chart and the table. */
  mark?: string;
  /** One for each series. */
  cells: Cell[];
}

export interface Data {
  /** What the rows are. */
  heading: string;
  series: Series[];
  rows: Row[];
}

export interface Reference {
  value: number;
  label: string;
}

export interface BarsChart {
  kind: 'bars';
  horizontal?: boolean;
  /** Side by side unless set. */
  stack?: 'stacked' | 'share';
  reference?: Reference;
}

export interface LinesChart {
  kind: 'lines';
  area?: boolean;
  stack?: 'stacked' | 'share';
  step?: boolean;
  reference?: Reference;
}

/** A `table` has no picture. A `custom` one, or anything in a table's place, is passed to the frame as its child. */
export type Chart = BarsChart | LinesChart | { kind: 'pie' | 'table' | 'custom' };

/** A parameter of the URL. With no options it is a search box. */
export interface Control {
  param: string;
  label: string;
  value: string;
  options?: { value: string; label: string }[];
  /** The default, where that is not the first option. */
  usual?: string;
  /** A menu even where the options are few. */
  menu?: true;
}

export interface View {
  /** Its anchor, and the name of its downloads. */
  id: string;
  question: string;
  answer: string;
  chart: Chart;
  data: Data;
  /** The query behind it, as a query string. */
  query: string;
  /** The count behind each measure, such as `1,204 completed stays`. */
  basis: Partial<Record<MeasureName, string>>;
  /** The period and the filters, in words. */
  scope: string;
  /** What else a reader should know of how it is counted. */
  notes?: string[];
  /** What a reader must see beside the answer, such as the groups that are left out. */
  cautions?: string[];
  controls?: Control[];
  /** The changes to `query` that open it in the explorer. */
  explore?: string;
  /** Nothing can be drawn, and the answer says why. */
  missing?: true;
}
