// Loaded into a command before its own code. It counts steps, which are writes to a socket or a file, and makes
// something go wrong right after one of them. Unlike a timer, that lands in the same place however busy the machine is.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

const setting = process.env.HOMEWARD_TRIPWIRE;
// The processes that it starts are left alone.
delete process.env.HOMEWARD_TRIPWIRE;

/** @type {Partial<import('./trip').Trip>} */
const trip = JSON.parse(setting ?? '{}');
/** @type {import('./trip').Stretch[]} */
const stretches = [{ after: 'START', steps: 0 }];
const { writeSync } = fs;

/** @type {(socket?: net.Socket) => void} */
function step(socket) {
  const stretch = stretches.length - 1;
  if (stretches[stretch].steps++ !== trip.step || stretch !== trip.stretch) return;
  writeSync(2, 'tripwire fired\n');
  if (trip.action === 'kill') process.kill(process.pid, 'SIGKILL');
  if (trip.action === 'pause') process.kill(process.pid, 'SIGSTOP');
  if (trip.action === 'close') socket?.destroy();
  if (trip.action === 'reset') {
    socket?.destroy(Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET', syscall: 'read' }));
  }
}

/** @type {(target: object, name: string, after: (self: unknown, args: unknown[]) => void) => void} */
function follow(target, name, after) {
  const original = Reflect.get(target, name);
  /** @type {(this: unknown, ...args: unknown[]) => unknown} */
  function followed(...args) {
    const result = original.apply(this, args);
    after(this, args);
    return result;
  }
  Reflect.set(target, name, followed);
}

if (setting) {
  for (const name of ['writeSync', 'fsyncSync', 'renameSync']) {
    follow(fs, name, (_, [file]) => file === 1 || file === 2 || step());
  }
  syncBuiltinESMExports();
  follow(net.Socket.prototype, 'write', (socket, [bytes]) => {
    if (!(socket instanceof net.Socket) || !socket.remotePort) return;
    // A query in PostgreSQL's protocol is a Q and four bytes of length, then its text.
    const word =
      Buffer.isBuffer(bytes) && /^Q[^]{4}(BEGIN|COMMIT)/.exec(bytes.toString('latin1', 0, 11))?.[1];
    if (word) stretches.push({ after: word, steps: 0 });
    step(socket);
  });
  process.on('exit', () => writeSync(2, `tripwire counted ${JSON.stringify(stretches)}\n`));
}
