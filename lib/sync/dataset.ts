import { Problem } from '@/lib/domain/problem';
import type { SavedMapping } from '@/lib/ingest/mapping/fields';
import { excerpt } from '@/lib/ingest/values/cells';

export interface Dataset {
  /** Its API endpoint. */
  address: string;
  appToken?: string | null;
}

/** What a page may know of a synced dataset: not its token. */
export interface FeedFacts {
  id: string;
  address: string;
  rows: number;
  mappings: SavedMapping[];
  hasToken: boolean;
}

/** A dataset's ID is a whole step of the path, in a page's address as in the API's. */
const DATASET_ID = /(?<=\/)[a-z\d]{4}-[a-z\d]{4}(?=$|\/|\.[a-z]+$)/g;

/** The API endpoint of the dataset at any of its addresses. Whatever query it had is left behind. */
export function endpointOf(typed: string): string {
  const text = typed.includes('://') ? typed.trim() : `https://${typed.trim()}`;
  const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : null;
  // A title can look like an ID, and comes before it.
  const id = url?.pathname.toLowerCase().match(DATASET_ID)?.at(-1);
  // Socrata's own site documents each portal's datasets.
  const portal = url?.host === 'dev.socrata.com' && /^\/foundry\/([\w.-]+)\//.exec(url.pathname)?.[1];
  if (portal && id) return endpointOf(`${portal}/d/${id}`);
  if (url && id) return `${url.origin}/resource/${id}.json`;
  throw new Problem(
    'not_a_dataset',
    `“${excerpt(typed.split('?')[0])}” is not a Socrata dataset’s address. Copy it from the dataset’s page: it holds an ID such as abcd-1234.`,
  );
}

/** `data.austintexas.gov/pyqf-r2dc`: stands where an upload has its file's name. */
export function datasetName(address: string): string {
  const { host, pathname } = new URL(address);
  return `${host}/${pathname.slice('/resource/'.length, -'.json'.length)}`;
}

/** Its page for people. */
export function datasetPage(address: string): string {
  return address.replace(/\/resource\/(.+)\.json$/, '/d/$1');
}
