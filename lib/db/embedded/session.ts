import { timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import { isProblem } from '@/lib/domain/problem';
import type { SharedEngine, Turn } from './shared-engine';
import * as wire from './wire';

const MAX_HANDSHAKE_BYTES = 10_000;
const HANDSHAKE_MS = 60_000;
/** A suspended command must not keep the database from everyone for ever. */
const IDLE_IN_TRANSACTION_MS = 10 * 60_000;

/** Serves one client until it leaves. */
export async function serveClient(socket: Socket, password: string, engine: SharedEngine): Promise<void> {
  let turn: Turn | undefined;
  let batch: Buffer[] = [];
  socket.setTimeout(HANDSHAKE_MS, () => socket.destroy());
  try {
    for await (const message of signedInMessages(socket, password)) {
      const type = wire.typeOf(message);
      if (type === 'X') break;
      batch.push(message);
      // A client waits for an answer only after a Query, a Sync or a Flush.
      if (!'QSH'.includes(type)) continue;

      socket.setTimeout(0);
      turn ??= await engine.takeTurn();
      if (socket.destroyed) break;
      const request = Buffer.concat(batch);
      batch = [];
      for (const bytes of await turn.send(request)) socket.write(bytes);

      if (type === 'H' || turn.inTransaction()) {
        socket.setTimeout(IDLE_IN_TRANSACTION_MS);
      } else {
        turn.end();
        turn = undefined;
      }
    }
  } catch (error) {
    if (isProblem(error)) socket.write(wire.fatalError('58030', error.message));
    throw error;
  } finally {
    socket.destroySoon();
    await turn?.abandon();
  }
}

/** The client's messages, once it has given the password. */
async function* signedInMessages(socket: Socket, password: string): AsyncGenerator<Buffer> {
  const expected = wire.message('p', `${password}\0`);
  const reader = new wire.MessageReader();
  let stage: 'startup' | 'password' | 'signed-in' = 'startup';

  for await (const chunk of socket.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    reader.push(chunk);
    for (let message; (message = reader.next(stage === 'startup' ? 0 : 1));) {
      if (stage === 'signed-in') {
        yield message;
      } else if (stage === 'startup') {
        // Anything else asks for encryption, which loopback doesn't need.
        if (message.readUInt16BE(4) === wire.PROTOCOL_MAJOR) stage = 'password';
        socket.write(stage === 'password' ? wire.PASSWORD_REQUEST : wire.NO_ENCRYPTION);
      } else if (message.length === expected.length && timingSafeEqual(message, expected)) {
        stage = 'signed-in';
        socket.setTimeout(0).write(wire.WELCOME);
      } else {
        socket.write(wire.fatalError('28P01', 'password authentication failed'));
        return;
      }
    }
    if (stage !== 'signed-in' && reader.buffered > MAX_HANDSHAKE_BYTES) return;
  }
}
