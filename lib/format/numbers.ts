/** Numbers as readers see them. The locale is fixed, so the server and every browser agree. */

export type NumberFormat = 'count' | 'days' | 'rate' | 'mean';

/** Stands for an unknown figure, which is never shown as zero. */
export const UNKNOWN = '—';

const formatters = new Map<string, Intl.NumberFormat>();

function decimal(value: number, least: number, most = least): string {
  const key = `${least}-${most}`;
  let formatter = formatters.get(key);
  if (!formatter) {
    formatter = new Intl.NumberFormat('en-US', {
      minimumFractionDigits: least,
      maximumFractionDigits: most,
      signDisplay: 'negative',
    });
    formatters.set(key, formatter);
  }
  return formatter.format(value).replace('-', '−');
}

/** `12,345` */
export function formatCount(value: number): string {
  return decimal(value, 0);
}

/** `1,235`, `17.5`, `0.04`: the smaller it is, the more decimals, so that none reads as 0 but 0. */
export function formatMean(value: number): string {
  const size = Math.abs(value);
  if (size > 0 && size < 0.01) return decimal(value, 0, Math.min(20, 1 - Math.floor(Math.log10(size))));
  return decimal(value, 0, size < 1 ? 2 : size < 100 ? 1 : 0);
}

/** `1 day`, `17.5 days` */
export function formatDays(value: number): string {
  const days = decimal(value, 0, 1);
  return `${days} ${days === '1' ? 'day' : 'days'}`;
}

/** `96.4%`. Rounding never claims "none" or "all". */
export function formatRate(fraction: number): string {
  if (fraction > 0 && fraction < 0.0005) return '<0.1%';
  if (fraction < 1 && fraction >= 0.9995) return '>99.9%';
  return `${decimal(fraction * 100, 1)}%`;
}

/** The difference of two rates: `1.2 points`. */
export function formatPoints(fraction: number): string {
  return `${decimal(fraction * 100, 1)} points`;
}

const FORMATS = { count: formatCount, days: formatDays, rate: formatRate, mean: formatMean };

export function formatValue(value: number | null, format: NumberFormat): string {
  return value === null ? UNKNOWN : FORMATS[format](value);
}

/** For an axis, whose numbers are round: `20,000`, `90%`, `2.5`. */
export function formatTick(value: number, format: NumberFormat): string {
  if (format === 'rate') return `${decimal(value * 100, 0, 2)}%`;
  return Math.abs(value) >= 1e6 ? `${decimal(value / 1e6, 0, 2)}M` : decimal(value, 0, 3);
}

/** `1 stay`, `1,204 stays` */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** The same from a plural noun, as measures declare theirs. */
export function countOfPlural(count: number, plural: string): string {
  return countOf(count, plural.replace(/s$/, ''), plural);
}

/** `812 bytes`, `4.5 MB` */
export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  if (power === 0) return countOf(bytes, 'byte');
  return `${decimal(bytes / 1000 ** power, 0, 1)} ${['KB', 'MB', 'GB'][power - 1]}`;
}
