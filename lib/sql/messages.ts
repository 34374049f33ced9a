/** What a page and the engine's worker say to each other. Each request has one reply, in order. */

export const MOST_ROWS = 1000;
export const MOST_COLUMNS = 100;
export const LONGEST_VALUE = 500;

export interface SqlResult {
  columns: { name: string; type: string; numeric: boolean }[];
  /** As the engine writes them, so that no big integer, decimal or date passes through a JavaScript number. */
  rows: (string | null)[][];
  /** The query has more rows than these. */
  capped: boolean;
}

export interface Tables {
  /** A zipped Arrow stream for each table of the schema `loaded`. */
  streams: [name: string, stream: Blob][];
  /** The statements that make the `analytics` views over them. */
  views: string;
}

export type EngineRequest =
  { kind: 'start'; zippedWasm: Blob } | { kind: 'load'; tables: Tables } | { kind: 'query'; sql: string };

/** After a `fatal` error the engine is in no state to answer again. */
export type EngineReply = { result?: SqlResult; error?: string; fatal?: boolean };
