import type { Command } from 'commander';

interface CommandModule {
  /** The commands that the module adds. */
  names: string[];
  load: () => Promise<{ register: (program: Command) => void }>;
}

/** In the order of the help text. */
const MODULES: CommandModule[] = [
  { names: ['start', 'dev'], load: () => import('./start') },
  { names: ['user'], load: () => import('./user') },
  { names: ['import', 'seed'], load: () => import('./import') },
  { names: ['query'], load: () => import('./query') },
  { names: ['check'], load: () => import('./check') },
  { names: ['undo'], load: () => import('./undo') },
  { names: ['publish', 'unpublish'], load: () => import('./publish') },
  { names: ['backup'], load: () => import('./backup') },
  { names: ['restore'], load: () => import('./restore') },
  { names: ['token'], load: () => import('./token') },
  { names: ['reader'], load: () => import('./reader') },
  { names: ['sync'], load: () => import('./sync') },
  { names: ['series'], load: () => import('./series') },
  { names: ['table'], load: () => import('./table') },
  { names: ['deploy'], load: () => import('./deploy') },
];

/** Loads only the module of the command that was asked for, or all of them for the help text. */
export async function registerCommands(program: Command, asked = ''): Promise<void> {
  const needed = MODULES.find(({ names }) => names.includes(asked));
  for (const { load } of needed ? [needed] : MODULES) (await load()).register(program);
}
