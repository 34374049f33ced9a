// Runs one of Next's programs for as long as the launcher lives. The channel between them closes even when the
// launcher is killed, and on Windows, which has no signals.
import { pathToFileURL } from 'node:url';

process.on('disconnect', () => {
  if (!process.emit('SIGTERM', 'SIGTERM')) process.exit();
  // Next waits for the requests under way, which may never end.
  setTimeout(() => process.exit(), 5_000);
});

process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);
