/** A Socrata portal on loopback, as its documentation describes one, that can also misbehave. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';

export interface SeenRequest {
  id: string;
  offset: number;
  limit: number;
  appToken?: string;
}

export type Fault =
  | { status: number; headers?: Record<string, string>; body?: string }
  /** Silence before the answer, silence half-way through it, and a connection closed half-way. */
  | 'stall'
  | 'stall_body'
  | 'cut';

export interface StandIn {
  origin: string;
  addressOf(id: string): string;
  /** Replaces a dataset with a CSV file's rows. It then counts as changed, unless `lastModified` says otherwise. */
  publish(id: string, csv: string, lastModified?: Date): void;
  requests: SeenRequest[];
  /** Asked for each request. */
  fault?: (request: SeenRequest) => Fault | undefined;
  /** The most rows that it gives in a page. */
  pageRows: number;
  /** Off, as for a very wide dataset. */
  namesFields: boolean;
  close(): Promise<void>;
}

interface Published {
  fields: string[];
  /** Each as JSON. */
  rows: string[];
  lastModified: string;
}

function parseDataset(csv: string, lastModified: Date): Published {
  const [header, ...rows] = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true }).data;
  const fields = header.map((name) => name.toLowerCase().replace(/\W+/g, '_'));
  const json = (cells: string[]): string =>
    JSON.stringify(Object.fromEntries(fields.map((field, at) => [field, cells[at] || undefined])));
  return { fields, rows: rows.map(json), lastModified: lastModified.toUTCString() };
}

export async function startStandIn(port = 0): Promise<StandIn> {
  const datasets = new Map<string, Published>();
  let changes = 0;

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(request.url ?? '', portal.origin);
    const id = /^\/resource\/(.+)\.json$/.exec(pathname)?.[1] ?? '';
    const [offset, limit] = [Number(searchParams.get('$offset')), Number(searchParams.get('$limit') ?? 1000)];
    const seen = { id, offset, limit, appToken: request.headers['x-app-token']?.toString() };
    portal.requests.push(seen);
    const fault = portal.fault?.(seen);
    const dataset = datasets.get(id);
    if (fault === 'stall') return;
    if (typeof fault === 'object')
      return void response.writeHead(fault.status, fault.headers).end(fault.body);
    if (!dataset) return void response.writeHead(404).end('{"error":true,"message":"Not found"}');

    const stable = searchParams.get('$order') === ':id' || portal.requests.length % 2 === 0;
    const rows = stable ? dataset.rows : dataset.rows.toReversed();
    const page = rows.slice(offset, offset + Math.min(limit, portal.pageRows));
    const body = gzipSync(`[${page.join('\n,')}]\n`, { level: 1 });
    response.writeHead(200, {
      'Content-Type': 'application/json;charset=utf-8',
      'Content-Encoding': 'gzip',
      'Last-Modified': dataset.lastModified,
      ...(portal.namesFields && { 'X-SODA2-Fields': JSON.stringify(dataset.fields) }),
    });
    if (!fault) return void response.end(body);
    response.write(body.subarray(0, body.length >> 1), () => fault === 'cut' && response.destroy());
  }

  const server = createServer(answer).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const portal: StandIn = {
    origin,
    addressOf: (id) => `${origin}/resource/${id}.json`,
    publish(id, csv, lastModified = new Date(Date.UTC(2025, 0, 1, 0, ++changes))): void {
      datasets.set(id, parseDataset(csv, lastModified));
    },
    requests: [],
    pageRows: 50_000,
    namesFields: true,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return portal;
}
