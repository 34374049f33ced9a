import { z } from 'zod';
import { DIMENSION_NAMES } from '@/lib/analytics/dimensions';
import { parseScope } from '@/lib/analytics/query-url';
import { staysBehind } from '@/lib/analytics/run-query';
import type { Snapshot } from '@/lib/analytics/snapshot';
import { gather, rowsWhere, takeRows } from '@/lib/domain/columns';
import { staysData } from '@/lib/warehouse/base-data';
import { stays } from '@/lib/warehouse/base-tables';
import { plainRows, type PlainValue } from '@/lib/warehouse/column-data';
import { csvAnswer } from './csv-answer';
import { formatParameter, refuseOthers, takeParameters, wantsCsv } from './parameters';
import { cursorAt, positionAfter, stayOrder } from './stay-order';

const PAGE_SIZE = 1000;
/** A page of JSON stays under the 4.5 MB that Vercel allows. */
const LARGEST_PAGE = 5000;
const PAGE_SIZES = `Use a whole number from 1 to ${LARGEST_PAGE}.`;

export const staysOptions = z.object({
  measure: z
    .enum(['stays', 'intakes', 'outcomes', 'in_care'], 'Use stays, intakes, outcomes or in_care.')
    .default('stays')
    .describe('Gives the stays that this measure counts, and so decides which day the period applies to.'),
  limit: z.coerce
    .number(PAGE_SIZES)
    .int(PAGE_SIZES)
    .min(1, PAGE_SIZES)
    .max(LARGEST_PAGE, PAGE_SIZES)
    .optional()
    .describe(`Stays in a page: by default ${PAGE_SIZE} in JSON, and all of them in CSV.`),
  cursor: z.string().optional().describe('The last page’s `next`.'),
  format: formatParameter,
});

const KNOWN = [...Object.keys(staysOptions.shape), 'from', 'to', ...DIMENSION_NAMES];

type StayRow = Record<string, PlainValue>;

interface PagedShelter {
  slug: string;
  name: string;
  synthetic: boolean;
  dataVersion: string;
}

/** In parts, so that a long list is never held whole as objects. */
function* rowsAt(slug: string, snapshot: Snapshot, positions: Int32Array): Generator<StayRow> {
  for (let start = 0; start < positions.length; start += LARGEST_PAGE) {
    const rows = gather(stayOrder(snapshot), positions.subarray(start, start + LARGEST_PAGE));
    yield* plainRows(stays, staysData(slug, takeRows(snapshot.stays, rows)));
  }
}

export function answerStays(request: Request, shelter: PagedShelter, snapshot: Snapshot): Response {
  const [{ measure, limit, cursor, format }, filters] = takeParameters(request, staysOptions);
  refuseOthers(filters, KNOWN);
  const csv = wantsCsv(request, format);

  const order = stayOrder(snapshot);
  const chosen = new Uint8Array(order.length);
  const behind = staysBehind(snapshot, { ...parseScope(filters), measures: [measure] });
  for (let i = 0; i < behind.length; i++) chosen[behind[i]] = 1;
  const start = cursor ? positionAfter(snapshot, cursor) : 0;
  const remaining = rowsWhere(order.length, (position) => position >= start && chosen[order[position]] === 1);
  const page = remaining.subarray(0, limit ?? (csv ? remaining.length : PAGE_SIZE));
  const next = page.length < remaining.length ? cursorAt(snapshot, page[page.length - 1]) : null;

  const rows = rowsAt(shelter.slug, snapshot, page);
  const response = csv
    ? csvAnswer(shelter, 'stays', Object.keys(stays.columns), rows)
    : Response.json({
        rows: [...rows],
        next,
        total: behind.length,
        version: shelter.dataVersion,
        synthetic: shelter.synthetic || undefined,
      });
  if (next) {
    const { pathname, searchParams } = new URL(request.url);
    searchParams.set('cursor', next);
    response.headers.set('Link', `<${pathname}?${searchParams}>; rel="next"`);
  }
  return response;
}
