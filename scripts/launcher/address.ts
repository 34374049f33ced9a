import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import { Problem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { startCommand } from './start-command';

export interface Address {
  host: string;
  port: number;
}

/** Checks that a server could listen there, before time goes into a build. Port 0 stands for any free one. */
export async function freeAddress(host: string, portText: string): Promise<Address> {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535) {
    throw new Problem('bad_port', `The port must be a number up to 65535, not "${portText}". Check PORT.`);
  }
  const probe = createServer();
  try {
    await once(probe.listen(port, host), 'listening');
  } catch (error) {
    throw new Problem('address_unavailable', refusal(errorCode(error), { host, port }));
  }
  const address = { host, port: (probe.address() as AddressInfo).port };
  await once(probe.close(), 'close');
  return address;
}

function refusal(code: string | undefined, address: Address): string {
  const { host, port } = address;
  if (code === 'EADDRINUSE') {
    return (
      `Port ${port} is taken. If Homeward is already running, open ${localUrl(address)}. ` +
      `Otherwise stop the program that has it, or choose another: ${startCommand(`--port ${port + 1}`)}`
    );
  }
  if (code === 'EACCES') return `This user may not open port ${port}. Set PORT to another, such as 3000.`;
  return `"${host}" is not an address of this computer (${code}). Set HOST to one, or leave it unset.`;
}

/** Where a browser on this computer finds the server. */
export function localUrl({ host, port }: Address): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
