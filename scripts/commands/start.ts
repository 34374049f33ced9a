import type { Command } from 'commander';
import { configuredOrigin } from '@/lib/auth/origin';
import { createSetupLink } from '@/lib/db/accounts/setup';
import { openDatabase } from '@/lib/db/open-database';
import { loadSampleOnFirstStart } from '@/lib/db/sample';
import { startDailySync } from '@/lib/db/sync/daily';
import { deleteExpiredUploads } from '@/lib/db/uploads/uploads';
import { isCheckout } from '@/lib/package-root';
import { print } from '../cli/terminal';
import { noteWait } from '../cli/with-database';
import { freeAddress, localUrl } from '../launcher/address';
import type { Mode } from '../launcher/web-build';
import { serve } from '../launcher/web-server';

interface Options {
  port: string;
  host: string;
}

export function register(program: Command): void {
  const add = (name: string, mode: Mode, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('-p, --port <port>', 'the port to listen on', process.env.PORT || '3000')
      .option('-H, --host <host>', 'the address to listen on', process.env.HOST || '127.0.0.1')
      .action((options: Options) => start(mode, options));
  add('start', 'production', 'serve the dashboard, with the sample shelter on the first start');
  if (isCheckout()) add('dev', 'development', 'the same, reloading pages as their code is edited');
}

async function start(mode: Mode, { host, port }: Options): Promise<void> {
  const address = await freeAddress(host, port);
  const url = configuredOrigin() ?? localUrl(address);
  const database = await openDatabase({ role: 'server', onWait: noteWait });
  let stopSync: (() => Promise<void>) | undefined;
  try {
    await deleteExpiredUploads();
    await loadSampleOnFirstStart();

    const setupLink = await createSetupLink(url);
    await serve(mode, address, () => {
      print(`\nHomeward is running at ${url}`);
      if (setupLink) print(`Make the owner account: ${setupLink}`);
      print('Press Ctrl+C to stop it.');
      stopSync = startDailySync();
    });
  } finally {
    await stopSync?.();
    await database.close();
  }
}
