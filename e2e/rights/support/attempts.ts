// One request to a page, a route or a server action, with no browser in between to hide a button.
import { createRequire } from 'node:module';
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
}

const REFUSAL = /"code":"(sign_in_required|forbidden|shelter_not_found|cross_origin)"/;

function urlOf(address: string, { slug, expectation: { params, query } }: Attempt): string {
  return BASE_URL + fillAddress(address, { ...params, slug }) + (query ? `?${query}` : '');
}

async function judge(response: Response): Promise<Result> {
  const body = await response.text();
  return { verdict: REFUSAL.exec(body)?.[1] ?? (response.status >= 500 ? 'fault' : 'allowed'), body };
}

/** A page that has begun to stream reports a redirect or a 404 in its body instead of its status. */
export async function tryPage(address: string, attempt: Attempt): Promise<Result> {
  const response = await fetch(urlOf(address, attempt), { headers: attempt.headers, redirect: 'manual' });
  const body = await response.text();
  if (
    response.headers.get('location')?.startsWith('/sign-in?') ||
    /NEXT_REDIRECT;\w+;\/sign-in\?/.test(body)
  ) {
    return { verdict: 'sent_to_sign_in', body };
  }
  if (response.status === 404 || body.includes('NEXT_HTTP_ERROR_FALLBACK;404'))
    return { verdict: 'not_found', body };
  return { verdict: response.status >= 400 ? 'fault' : 'allowed', body };
}

export async function tryRoute(route: string, attempt: Attempt): Promise<Result> {
  const [method, address] = route.split(' ');
  return judge(
    await fetch(urlOf(address, attempt), { method, headers: attempt.headers, redirect: 'manual' }),
  );
}

export async function tryAction({ id, page }: ServerAction, attempt: Attempt): Promise<Result> {
  const { slug, expectation, headers } = attempt;
  const response = await fetch(urlOf(page, attempt), {
    method: 'POST',
    headers: { ...headers, 'next-action': id, accept: 'text/x-component' },
    body: await encodeReply(expectation.args?.(slug) ?? formArgs({ slug })),
    redirect: 'manual',
  });
  return response.headers.has('x-nextjs-action-not-found') ? { verdict: 'fault', body: '' } : judge(response);
}
