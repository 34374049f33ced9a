import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Agent, fetch } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { makeCertificate } from './certificate';
import { startGateway } from './gateway';

test('the gateway caps an answer at 4.5 MB unless it is streamed', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'homeward-gateway-'));
  const tls = makeCertificate(folder);
  const instance = createServer(({ url }, answer) => {
    const [, bytes, way] = url!.split('/');
    if (way === 'json') answer.setHeader('content-type', 'application/json');
    if (way !== 'whole') answer.flushHeaders();
    answer.end(Buffer.alloc(Number(bytes)));
  }).listen(0, '127.0.0.1');
  await once(instance, 'listening');
  const gateway = await startGateway(0, [(instance.address() as AddressInfo).port], tls);
  onTestFinished(() => {
    for (const server of [gateway, instance]) server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });

  const dispatcher = new Agent({ connect: { ca: readFileSync(tls.certFile) } });
  const arrived = async (address: string) => {
    const answer = await fetch(`https://127.0.0.1:${(gateway.address() as AddressInfo).port}${address}`, {
      dispatcher,
    });
    return answer.ok ? (await answer.arrayBuffer()).byteLength : answer.status;
  };
  expect(await arrived('/4500000/whole')).toBe(4_500_000);
  expect(await arrived('/4500001/whole')).toBe(500);
  expect(await arrived('/4500001/json')).toBe(500);
  expect(await arrived('/9000000/streamed')).toBe(9_000_000);
});
