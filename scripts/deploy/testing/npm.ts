import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs npm as from a new terminal: a script's own `npm_` settings would point it at this checkout. */
export async function npm(cwd: string, ...args: string[]): Promise<string> {
  const env = { ...process.env };
  for (const name of ['npm_config_local_prefix', 'npm_command', 'NODE_ENV']) delete env[name];
  const options = { cwd, env, maxBuffer: 1 << 26 };
  return (await promisify(execFile)('npm', [...args, '--no-audit', '--no-fund'], options)).stdout;
}
