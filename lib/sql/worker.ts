// The worker's script, bundled by scripts/checkout/sql-engine.js. It makes no request: the page hands it everything.
import type { DuckDBBindings } from '@duckdb/duckdb-wasm/blocking';
import { loadTables, runSql, startEngine, unzipped } from './engine';
import { explainError } from './explain-error';
import type { EngineReply, EngineRequest } from './messages';

let engine: DuckDBBindings;

async function start(zippedWasm: Blob): Promise<DuckDBBindings> {
  const wasm = await new Response(unzipped(zippedWasm), {
    headers: { 'Content-Type': 'application/wasm' },
  }).blob();
  const address = URL.createObjectURL(wasm);
  return startEngine(address).finally(() => URL.revokeObjectURL(address));
}

async function answer(request: EngineRequest): Promise<EngineReply> {
  if (request.kind === 'query') return { result: runSql(engine, request.sql) };
  if (request.kind === 'start') engine = await start(request.zippedWasm);
  else await loadTables(engine, request.tables);
  return {};
}

addEventListener('message', async ({ data }: MessageEvent<EngineRequest>) => {
  postMessage(await answer(data).catch(explainError));
});

// Where its WebAssembly fails to compile, DuckDB rejects a promise that nothing awaits.
addEventListener('unhandledrejection', ({ reason }) => postMessage({ ...explainError(reason), fatal: true }));
