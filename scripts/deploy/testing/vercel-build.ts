import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packagePath } from '@/lib/package-root';
import { npm } from './npm';
import { runSandboxed } from './sandbox';

/** Installed apart from Homeward's dependencies, since only this check uses it. */
const VERCEL_CLI = 'vercel@59.25.4';
const PROJECT = { projectId: 'placeholder', orgId: 'placeholder', settings: { framework: 'nextjs' } };

export interface VercelFunction {
  /** Its route, such as `/s/[slug]`. */
  route: string;
  folder: string;
  /** Where each traced file is, by its place in the function. */
  files: Map<string, string>;
}

/** Runs `vercel build` on the checkout with no network. What it makes goes to `scratch`. Returns what it printed. */
export async function vercelBuild(scratch: string, env: Record<string, string>): Promise<string> {
  const tools = packagePath('dist', 'vercel-cli');
  mkdirSync(tools, { recursive: true });
  await npm(tools, 'install', '--prefix', tools, '--prefer-offline', VERCEL_CLI);

  const allow = ['--unshare-net', '--bind', packagePath(), packagePath(), '--bind', scratch, scratch];
  for (const name of ['.next', '.vercel']) {
    for (const parent of [scratch, packagePath()]) mkdirSync(path.join(parent, name), { recursive: true });
    allow.push('--bind', path.join(scratch, name), packagePath(name));
  }
  writeFileSync(path.join(scratch, '.vercel/project.json'), JSON.stringify(PROJECT));
  const { stdout, stderr } = await runSandboxed(
    [path.join(tools, 'node_modules/.bin/vercel'), 'build', '--prod'],
    {
      allow,
      cwd: packagePath(),
      env: {
        ...env,
        HOME: scratch,
        TMPDIR: scratch,
        VERCEL_TELEMETRY_DISABLED: '1',
        NO_UPDATE_NOTIFIER: '1',
      },
    },
  );
  return stdout + stderr;
}

export function builtFunctions(scratch: string): VercelFunction[] {
  const top = path.join(scratch, '.vercel/output/functions');
  const names = readdirSync(top, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.func'),
  );
  return names.map((name) => {
    const folder = path.join(top, name);
    const { filePathMap }: { filePathMap: Record<string, string> } = JSON.parse(
      readFileSync(path.join(folder, '.vc-config.json'), 'utf8'),
    );
    const source = (file: string): string =>
      path.join(/^\.(next|vercel)\//.test(file) ? scratch : packagePath(), file);
    return {
      route: `/${name.replace(/(^index)?\.func$/, '')}`,
      folder,
      files: new Map(Object.entries(filePathMap).map(([place, file]) => [place, source(file)])),
    };
  });
}

/** Lays a function out as Vercel would: its launcher, its traced files, and nothing else. */
export function unpack({ folder, files }: VercelFunction, destination: string): void {
  cpSync(folder, destination, { recursive: true, dereference: true });
  for (const [place, file] of files) {
    cpSync(file, path.join(destination, place), { recursive: true, verbatimSymlinks: true });
  }
}
