import { existsSync } from 'node:fs';
import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { isProblem } from '@/lib/domain/problem';
import { errorCode } from '@/lib/log/log';
import { description, version } from '@/package.json';
import { registerCommands } from '../commands';
import { note } from './terminal';

if (existsSync('.env')) process.loadEnvFile('.env');

// V8's second, optimising compile of the embedded database takes over 100 MB, and more time than it saves.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
// Where memory is plentiful, V8 lets the heap grow fourfold between collections.
setFlagsFromString('--heap-growing-percent=50');

// A reader such as `head` may leave before the answer ends.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

const program = new Command('homeward')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .configureOutput({ outputError: (text) => note(text.trimEnd()) });

try {
  await registerCommands(program, process.argv[2]);
  await program.parseAsync();
} catch (error) {
  note(isProblem(error) ? error.message : inspect(error));
  process.exitCode = 1;
}
