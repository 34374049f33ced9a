import {
  createDuckDB,
  DEFAULT_RUNTIME,
  VoidLogger,
  type DuckDBBindings,
  type DuckDBConnection,
} from '@duckdb/duckdb-wasm/blocking';
import { LONGEST_VALUE, MOST_COLUMNS, MOST_ROWS, type SqlResult, type Tables } from './messages';

const SEAL = `
  SET autoinstall_known_extensions = false;
  SET autoload_known_extensions = false;
  SET allow_community_extensions = false;
  SET temp_directory = '';
  SET enable_external_access = false;
  SET lock_configuration = true;`;

const NUMERIC = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(.*\))$/;

export function unzipped(file: Blob): ReadableStream<Uint8Array> {
  return file.stream().pipeThrough(new DecompressionStream('gzip'));
}

/** Nothing that a session can set outlasts its connection. */
function connected<T>(engine: DuckDBBindings, work: (connection: DuckDBConnection) => T): T {
  const connection = engine.connect();
  try {
    return work(connection);
  } finally {
    connection.close();
  }
}

/** DuckDB with no files, no network and no extensions, and no way to turn them on. */
export async function startEngine(wasm: string): Promise<DuckDBBindings> {
  const bundle = { mainModule: wasm, mainWorker: '' };
  // Unlike the browser's runtime, the default one has no code to read a file or an address.
  const engine = await createDuckDB({ mvp: bundle, eh: bundle }, new VoidLogger(), DEFAULT_RUNTIME);
  await engine.instantiate(() => {});
  engine.open({});
  connected(engine, (connection) => connection.query(SEAL));
  return engine;
}

export async function loadTables(engine: DuckDBBindings, { streams, views }: Tables): Promise<void> {
  connected(engine, (connection) => connection.query('CREATE SCHEMA loaded'));
  for (const [name, stream] of streams) {
    const bytes = new Uint8Array(await new Response(unzipped(stream)).arrayBuffer());
    connected(engine, (connection) => connection.insertArrowFromIPCStream(bytes, { schema: 'loaded', name }));
  }
  connected(engine, (connection) => connection.query(views));
}

function textRows(connection: DuckDBConnection, sql: string): (string | null)[][] {
  const table = connection.query(sql);
  const columns = table.schema.fields.map((_, index) => [...(table.getChildAt(index) ?? [])]);
  return Array.from({ length: table.numRows }, (_, row) => columns.map((values) => values[row]));
}

function shortened(value: string | null): string | null {
  const letters = [...(value ?? '')];
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE).join('')}…` : value;
}

function select(connection: DuckDBConnection, sql: string): SqlResult {
  // `query` takes one SELECT and nothing else, so a cell can change nothing that another will read.
  const source = `query('${sql.replaceAll("'", "''")}')`;
  const columns = textRows(connection, `DESCRIBE FROM ${source}`).map(([name, type]) => ({
    name: String(name),
    type: String(type),
    numeric: NUMERIC.test(String(type)),
  }));
  if (columns.length > MOST_COLUMNS) {
    throw new Error(`The result has ${columns.length} columns. Select at most ${MOST_COLUMNS}.`);
  }
  const asText = `left(CAST(COLUMNS(*) AS text), ${LONGEST_VALUE + 1})`;
  const rows = textRows(connection, `SELECT ${asText} FROM ${source} LIMIT ${MOST_ROWS + 1}`);
  return {
    columns,
    rows: rows.slice(0, MOST_ROWS).map((row) => row.map(shortened)),
    capped: rows.length > MOST_ROWS,
  };
}

export function runSql(engine: DuckDBBindings, sql: string): SqlResult {
  return connected(engine, (connection) => {
    connection.query(`SET search_path = 'analytics'; BEGIN TRANSACTION READ ONLY`);
    return select(connection, sql);
  });
}
