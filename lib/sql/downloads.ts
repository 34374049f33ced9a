/** What the page fetches for the worker, which may fetch nothing itself. */
import type { Tables } from './messages';

export interface EngineFiles {
  workerAddress: string;
  zippedWasm: Blob;
}

async function get<T>(
  address: string,
  signal: AbortSignal,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  let refusal: string | undefined;
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return await read(response);
    refusal = (await response.json()).error.message;
  } catch {
    // Only Homeward's own refusals have words that a reader could act on.
  }
  throw new Error(
    refusal ?? 'The SQL engine or its rows could not be fetched. Check the connection and run again.',
  );
}

export async function fetchEngine(signal: AbortSignal): Promise<EngineFiles> {
  const names = await get<Record<'worker' | 'wasm', string>>('/sql-engine.json', signal, (index) =>
    index.json(),
  );
  return {
    workerAddress: `/sql-engine/${names.worker}`,
    zippedWasm: await get(`/sql-engine/${names.wasm}`, signal, (file) => file.blob()),
  };
}

export async function readTables(response: Response): Promise<Tables> {
  const form = await response.formData();
  const streams = [...form].flatMap(([name, part]): Tables['streams'] =>
    typeof part === 'string' ? [] : [[name, part]],
  );
  return { streams, views: String(form.get('views')) };
}

export function fetchTables(address: string, signal: AbortSignal): Promise<Tables> {
  return get(address, signal, readTables);
}
