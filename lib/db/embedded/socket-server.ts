import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { errorCode, logError } from '@/lib/log/log';
import { serveClient } from './session';
import type { SharedEngine } from './shared-engine';

export interface SocketServer {
  port: number;
  /** Holds the password, which is new at each start. */
  url: string;
  /** Drops the clients, which rolls back what they have open. The port stays taken until `close`. */
  dismissClients(): Promise<void>;
  close(): void;
}

const CLIENT_LEFT = ['ECONNRESET', 'EPIPE', 'ERR_STREAM_PREMATURE_CLOSE'];

/** Serves PostgreSQL's protocol on a free loopback port, which works alike on every system. */
export async function listen(engine: SharedEngine): Promise<SocketServer> {
  const password = randomBytes(24).toString('hex');
  const sessions = new Map<Socket, Promise<unknown>>();
  let dismissed = false;

  const server = createServer({ noDelay: true }, (socket) => {
    // The session's own read reports it.
    socket.on('error', () => {});
    if (dismissed) return socket.destroy();
    const session = serveClient(socket, password, engine)
      .catch((error: unknown) => {
        if (!CLIENT_LEFT.includes(errorCode(error) ?? '')) logError('database.session_failed', error);
      })
      .finally(() => sessions.delete(socket));
    sessions.set(socket, session);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    port,
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres?sslmode=disable`,
    async dismissClients() {
      dismissed = true;
      for (const socket of sessions.keys()) socket.destroy();
      await Promise.all(sessions.values());
    },
    close: () => server.close(),
  };
}
