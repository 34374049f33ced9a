// Sends one request to the Vercel function in the working folder, and prints the answer as JSON.
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';

const { default: handler } = await import(path.resolve('___next_launcher.cjs'));
const server = createServer(handler).listen(0, '127.0.0.1');
await once(server, 'listening');

const request = new Request(`http://127.0.0.1:${server.address().port}${process.argv[2]}`, {
  redirect: 'manual',
});
// The function of proxy.ts takes a web request, and the others Node's request and response.
const answer = await (handler.length === 1 ? handler(request) : fetch(request));
const result = {
  status: answer.status,
  headers: Object.fromEntries(answer.headers),
  body: await answer.text(),
};
process.stdout.write(JSON.stringify(result), () => process.exit());
