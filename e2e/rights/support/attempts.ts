// One request to a page, a route or a server action, with no browser in between to hide a button.
import { createRequire } from 'node:module';
import { headerFaults } from '../../support/headers';
import { BASE_URL } from '../../support/server';
import { fillAddress, type ServerAction } from './discover';
import { formArgs, type Expectation } from './expectations';

const { encodeReply }: { encodeReply: (args: unknown[]) => Promise<string | FormData> } = createRequire(
  import.meta.url,
)('next/dist/compiled/react-server-dom-turbopack/client.edge');

export interface Attempt {
  slug: string;
  expectation: Expectation;
  headers: Record<string, string>;
}

export interface Result {
  /** `allowed`, `fault`, or how the guard refused. */
  verdict: string;
  body: string;
  headerFaults: string[];
}

const REFUSAL = /"code":"(sign_in_required|forbidden|shelter_not_found|cross_origin)"/;

function urlOf(address: string, { slug, expectation: { params, query } }: Attempt): string {
  return BASE_URL + fillAddress(address, { ...params, slug }) + (query ? `?${query}` : '');
}

type Judge = (response: Response, body: string) => string;

const judgeCall: Judge = ({ status, headers }, body) => {
  if (headers.has('x-nextjs-action-not-found')) return 'fault';
  return REFUSAL.exec(body)?.[1] ?? (status >= 500 ? 'fault' : 'allowed');
};

/** A page that has begun to stream reports a redirect or a 404 in its body instead of its status. */
const judgePage: Judge = ({ status, headers }, body) => {
  if (headers.get('location')?.startsWith('/sign-in?') || /NEXT_REDIRECT;\w+;\/sign-in\?/.test(body))
    return 'sent_to_sign_in';
  if (status === 404 || body.includes('NEXT_HTTP_ERROR_FALLBACK;404')) return 'not_found';
  return status >= 400 ? 'fault' : 'allowed';
};

async function send(url: string, request: RequestInit, judge: Judge): Promise<Result> {
  const response = await fetch(url, { ...request, redirect: 'manual' });
  const body = await response.text();
  return { verdict: judge(response, body), body, headerFaults: headerFaults(response) };
}

export function tryPage(address: string, attempt: Attempt): Promise<Result> {
  return send(urlOf(address, attempt), { headers: attempt.headers }, judgePage);
}

export function tryRoute(route: string, attempt: Attempt): Promise<Result> {
  const [method, address] = route.split(' ');
  return send(urlOf(address, attempt), { method, headers: attempt.headers }, judgeCall);
}

export async function tryAction({ id, page }: ServerAction, attempt: Attempt): Promise<Result> {
  const { slug, expectation, headers } = attempt;
  const request = {
    method: 'POST',
    headers: { ...headers, 'next-action': id, accept: 'text/x-component' },
    body: await encodeReply(expectation.args?.(slug) ?? formArgs({ slug })),
  };
  return send(urlOf(page, attempt), request, judgeCall);
}
