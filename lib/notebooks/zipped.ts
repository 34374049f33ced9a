import { Duplex } from 'node:stream';
import { constants, createGzip } from 'node:zlib';

/** The response as a gzip stream that no cache keeps. The web's own compressor has no quick setting. */
export function zipped({ body, headers }: Response): Response {
  const gzip = Duplex.toWeb(createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 1 << 18 }));
  return new Response(body?.pipeThrough(gzip as ReadableWritablePair), {
    headers: [...headers, ['Content-Encoding', 'gzip'], ['Cache-Control', 'private, no-store']],
  });
}
