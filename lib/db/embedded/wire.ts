// PostgreSQL's wire protocol, as far as the embedded server must speak it:
// https://www.postgresql.org/docs/current/protocol-message-formats.html

/** Cuts a client's bytes into whole messages. Its work is linear in their size, however they arrive. */
export class MessageReader {
  private chunks: Buffer[] = [];
  private size = 0;

  get buffered(): number {
    return this.size;
  }

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** The next whole message, or null. Those of the handshake have no type byte before their length. */
  next(typeBytes: 0 | 1): Buffer | null {
    const headerSize = typeBytes + 4;
    if (this.size < headerSize) return null;
    const length = typeBytes + this.peek(headerSize).readUInt32BE(typeBytes);
    if (length < headerSize) throw new RangeError('A message is shorter than its header.');
    if (this.size < length) return null;

    const bytes = this.peek(length);
    if (bytes.length > length) this.chunks[0] = bytes.subarray(length);
    else this.chunks.shift();
    this.size -= length;
    return bytes.subarray(0, length);
  }

  private peek(length: number): Buffer {
    if (this.chunks[0].length < length) this.chunks = [Buffer.concat(this.chunks)];
    return this.chunks[0];
  }
}

export function typeOf(bytes: Buffer): string {
  return String.fromCharCode(bytes[0]);
}

export function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`);
  bytes.writeUInt32BE(bytes.length - 1, 1);
  return bytes;
}

export function fatalError(sqlState: string, text: string): Buffer {
  return message('E', `SFATAL\0VFATAL\0C${sqlState}\0M${text}\0\0`);
}

export const PROTOCOL_MAJOR = 3;
export const NO_ENCRYPTION = Buffer.from('N');
export const PASSWORD_REQUEST = message('R', '\0\0\0\x03');
export const WELCOME = Buffer.concat([
  message('R', '\0\0\0\0'),
  message('S', 'client_encoding\0UTF8\0'),
  message('S', 'standard_conforming_strings\0on\0'),
  message('Z', 'I'),
]);

/** Undoes what a client left open. After an error the server ignores all until a Sync, hence the second try. */
export const ABANDON = [message('Q', 'ROLLBACK\0'), message('S', ''), message('Q', 'ROLLBACK\0')];
