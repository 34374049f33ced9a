import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Problem } from '@/lib/domain/problem';
import { isCheckout, packagePath } from '@/lib/package-root';

export type Mode = 'production' | 'development';

/** The folder to serve. An installed package has one ready; a checkout first builds what has changed. */
export async function prepareWeb(mode: Mode): Promise<string> {
  if (!isCheckout()) return packagePath('dist', 'package', 'web');
  const task = fork(packagePath('scripts/checkout/task.js'), [`before-${mode}`]);
  let folder = packagePath();
  task.on('message', (built: string) => (folder = built));
  const [code] = await once(task, 'close');
  if (code !== 0) throw new Problem('build_failed', 'The build failed. Its messages are above.');
  return folder;
}
