/** What the page fetches for the worker, which may fetch nothing itself. */
import type { Tables } from './messages';

export interface EngineFiles {
  workerAddress: string;
  zippedWasm: Blob;
}

async function get(address: string, what: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal }).catch(() => null);
  if (response?.ok) return response;
  const refusal: { error?: { message?: string } } | undefined = await response?.json().catch(() => undefined);
  throw new Error(
    refusal?.error?.message ?? `${what} could not be fetched. Check the connection and run again.`,
  );
}

export async function fetchEngine(signal: AbortSignal): Promise<EngineFiles> {
  const what = 'The SQL engine';
  const names: Record<'worker' | 'wasm', string> = await (await get('/sql-engine.json', what, signal)).json();
  return {
    workerAddress: `/sql-engine/${names.worker}`,
    zippedWasm: await (await get(`/sql-engine/${names.wasm}`, what, signal)).blob(),
  };
}

export async function readTables(response: Response): Promise<Tables> {
  const form = await response.formData();
  const streams = [...form].flatMap(([name, part]): Tables['streams'] =>
    typeof part === 'string' ? [] : [[name, part]],
  );
  return { streams, views: String(form.get('views')) };
}

export async function fetchTables(address: string, signal: AbortSignal): Promise<Tables> {
  return readTables(await get(address, 'The shelter’s rows', signal));
}
