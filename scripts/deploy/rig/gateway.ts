// Stands where Vercel's network does: it ends HTTPS, spreads the requests, and caps their bodies.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type IncomingMessage, request, type ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Certificate } from './certificate';

const BODY_BYTES = 4_500_000;

/** Vercel serves these itself, with no function. */
const STATIC_FILE = /^\/(_next\/static|sql-engine)\//;

/** Next sends nearly everything in chunks, so JSON counts as sent whole whatever its headers say. */
function isStreamed({ headers }: IncomingMessage): boolean {
  return !headers['content-length'] && !headers['content-type']?.startsWith('application/json');
}

async function forward(incoming: IncomingMessage, outgoing: ServerResponse, port: number): Promise<void> {
  const body = await buffer(incoming);
  if (body.length > BODY_BYTES) return void outgoing.writeHead(413).end('FUNCTION_PAYLOAD_TOO_LARGE');

  const { method, url: path = '/', headers } = incoming;
  const upstream = request({
    host: '127.0.0.1',
    port,
    method,
    path,
    agent: false,
    // The cap counts what a function sends, which Vercel compresses only afterwards.
    headers: {
      ...headers,
      'accept-encoding': 'identity',
      'x-forwarded-proto': 'https',
      'x-forwarded-host': headers.host,
    },
  });
  const [answer]: IncomingMessage[] = await once(upstream.end(body), 'response');
  const whole = isStreamed(answer) || STATIC_FILE.test(path) ? null : await buffer(answer);
  if (whole && whole.length > BODY_BYTES)
    return void outgoing.writeHead(500).end('FUNCTION_RESPONSE_PAYLOAD_TOO_LARGE');

  outgoing.writeHead(answer.statusCode ?? 502, { ...answer.headers, 'x-instance': port });
  await pipeline(whole ? [whole] : answer, outgoing);
}

/** Each request for a function goes to the next of `instances`, which are ports. */
export async function startGateway(port: number, instances: number[], tls: Certificate): Promise<Server> {
  let turn = 0;
  const keys = { key: readFileSync(tls.keyFile), cert: readFileSync(tls.certFile) };
  const server = createServer({ ...keys, keepAliveTimeout: 600_000 }, (incoming, outgoing) => {
    if (!STATIC_FILE.test(incoming.url ?? '')) turn = (turn + 1) % instances.length;
    forward(incoming, outgoing, instances[turn]).catch(() => outgoing.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
