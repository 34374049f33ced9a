import type { EngineReply } from './messages';

const REWORDINGS: [RegExp, string][] = [
  [
    /^Parser Error: Expected a single SELECT/,
    'A cell holds one query that only reads, such as SELECT, DESCRIBE or SUMMARIZE. Use WITH to work in steps, and give PIVOT its values with IN.',
  ],
  [
    /^Permission Error/,
    'A cell can read this shelter’s tables, but no file and no address. The list of tables has their names.',
  ],
  [
    /^Out of Memory Error/,
    'The query needs more memory than the browser gives it. Filter or group it sooner.',
  ],
];

/** DuckDB's message, less what is untrue here: its advice to install extensions, and a place in the wrapped query. */
export function explainError(error: unknown): EngineReply {
  const message = error instanceof Error ? error.message : String(error);
  const reworded = REWORDINGS.find(([pattern]) => pattern.test(message))?.[1];
  const own = message
    .replace(/\n+LINE \d+:[^]*$/, '')
    .replace(
      /, but it exists in the (\w+) extension\.[^]*$/,
      '. It needs the $1 extension, which cells lack.',
    );
  // DuckDB's own errors are plain ones. A trap or an overflowed stack leaves its memory half written.
  const fatal =
    !(error instanceof Error) || error.name !== 'Error' || /^(FATAL|INTERNAL) Error/.test(message);
  return { error: reworded ?? own.slice(0, 2000), fatal };
}
