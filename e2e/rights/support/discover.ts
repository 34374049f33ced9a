// What the built server really serves, and what the files in e2e/rights say that it should.
import { readdirSync, readFileSync } from 'node:fs';
import { BASE_URL } from '../../support/server';
import type { Expectations } from './expectations';

export interface ServerAction {
  id: string;
  /** A page that can receive it. */
  page: string;
}

interface ActionManifest {
  node: Record<string, { filename: string; exportedName: string; workers: Record<string, unknown> }>;
}

/** Next's own pages, and files such as the icon, which it serves through routes. */
const BUILT_IN = /^\/_|^\/[\w-]+\.\w+\/route$/;

function readManifest<Manifest>(name: string): Manifest {
  return JSON.parse(readFileSync(new URL(`../../../.next/server/${name}.json`, import.meta.url), 'utf8'));
}

function addressOf(entry: string): string {
  return entry.replace(/^app|\/\([^)]+\)|\/(page|route)$/g, '') || '/';
}

function addresses(kind: 'page' | 'route'): string[] {
  const entries = Object.keys(readManifest<object>('app-paths-manifest'));
  return entries.filter((entry) => entry.endsWith(`/${kind}`) && !BUILT_IN.test(entry)).map(addressOf);
}

export function fillAddress(address: string, params: Record<string, string>): string {
  return address.replace(/\[+(?:\.\.\.)?(\w+)\]+/g, (_part, name: string) => params[name] ?? '1');
}

export function discoverPages(): string[] {
  return addresses('page');
}

/** Next answers OPTIONS with the methods that a route exports, and derives HEAD from GET. */
export async function discoverRoutes(): Promise<string[]> {
  const routes: string[] = [];
  for (const address of addresses('route')) {
    const response = await fetch(BASE_URL + fillAddress(address, {}), { method: 'OPTIONS' });
    const methods = (response.headers.get('allow') ?? 'UNKNOWN').split(', ');
    routes.push(
      ...methods
        .filter((method) => method !== 'OPTIONS' && method !== 'HEAD')
        .map((method) => `${method} ${address}`),
    );
  }
  return routes;
}

export function discoverActions(): Map<string, ServerAction> {
  return new Map(
    Object.entries(readManifest<ActionManifest>('server-reference-manifest').node).map(([id, action]) => [
      `${action.filename}#${action.exportedName}`,
      { id, page: addressOf(Object.keys(action.workers)[0]) },
    ]),
  );
}

export async function loadExpectations(): Promise<Required<Expectations>> {
  const all = { pages: {}, routes: {}, actions: {} };
  const folder = new URL('..', import.meta.url);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ts'))) {
    const { pages, routes, actions }: Expectations = (await import(new URL(file, folder).href)).default;
    Object.assign(all.pages, pages);
    Object.assign(all.routes, routes);
    Object.assign(all.actions, actions);
  }
  return all;
}
