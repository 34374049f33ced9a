import { runHomeward } from '@/scripts/cli/run-homeward';
import { SERVER_SETTINGS } from './server';

/** Runs a command beside the running server, and returns what it printed. A failure throws. */
export async function homeward(...args: string[]): Promise<string> {
  return (await runHomeward(args, SERVER_SETTINGS)).stdout;
}
