/** The browser's side of an upload. */
import { Problem } from '@/lib/domain/problem';
import { isAt, partsOf, type Part, type PartPlace } from './parts';

const PARTS_AT_ONCE = 3;
/** About half a minute in all. After that the admin is asked, and the upload goes on from the same part. */
const RETRY_DELAYS_MS = [300, 1000, 2000, 4000, 8000, 15_000];

export interface SendProgress {
  sentBytes: number;
  /** Whether a part has failed and is being tried again. */
  retrying: boolean;
}

export interface Sending {
  /** Where parts are PUT. */
  url: string;
  files: readonly File[];
  /** Parts that the server already has. */
  received: readonly PartPlace[];
  signal: AbortSignal;
  onProgress: (progress: SendProgress) => void;
}

async function compress(file: File, { start, end }: Part): Promise<ArrayBuffer> {
  try {
    return await new Response(
      file.slice(start, end).stream().pipeThrough(new CompressionStream('gzip')),
    ).arrayBuffer();
  } catch {
    const remedy =
      'If it is a folder, drop the files inside it. If it was changed or moved, choose it again.';
    throw new Problem('unreadable_file', `The browser could not read ${file.name}. ${remedy}`);
  }
}

/** False where trying again may help. */
async function put(url: string, body: ArrayBuffer, signal: AbortSignal): Promise<boolean> {
  const response = await fetch(url, { method: 'PUT', body, signal }).catch(() => null);
  signal.throwIfAborted();
  if (!response || response.status >= 500 || response.status === 408) return false;
  if (response.ok) return true;
  // A proxy in front of the server refuses in its own words, not in JSON.
  const answer: { error?: { message?: string } } | null = await response.json().catch(() => null);
  const fallback = `The server refused part of the file (HTTP ${response.status}). Ask whoever runs it to allow requests of 5 MB.`;
  throw new Problem('part_refused', answer?.error?.message ?? fallback, response.status);
}

/** Compresses and sends each part that the server lacks. A part that fails is sent again, and only that part. */
export async function sendParts({ url, files, received, signal, onProgress }: Sending): Promise<void> {
  const waiting: Part[] = [];
  let sentBytes = 0;
  for (const part of partsOf(files)) {
    if (received.some((place) => isAt(place, part))) sentBytes += part.end - part.start;
    else waiting.push(part);
  }
  onProgress({ sentBytes, retrying: false });

  async function send(part: Part): Promise<void> {
    const body = await compress(files[part.file], part);
    for (
      let failures = 0;
      !(await put(`${url}?file=${part.file}&part=${part.part}`, body, signal));
      failures++
    ) {
      if (failures === RETRY_DELAYS_MS.length) throw new Error('The connection was lost.');
      onProgress({ sentBytes, retrying: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures]));
    }
    sentBytes += part.end - part.start;
    onProgress({ sentBytes, retrying: false });
  }

  await Promise.all(
    Array.from({ length: PARTS_AT_ONCE }, async () => {
      for (let part = waiting.shift(); part; part = waiting.shift()) await send(part);
    }),
  );
}
