import { test } from 'vitest';
import { loadPaths } from '@/lib/files/load-paths';
import { importInputs } from '../imports/import-inputs';
import { requireShelter } from '../shelters';
import { realDataPath } from '../testing/real-data';
import { uniqueSlug } from '../testing/unique-slug';
import { expectViewsToAgree } from '../testing/views';

test.each([[['austin-archive', 'austin-2025/pull-2026-06-19']], [['sonoma']], [['norfolk']], [['dallas']]])(
  'the views give the query function’s figures on %s',
  async (folders) => {
    const slug = uniqueSlug();
    for (const folder of folders)
      await importInputs(await loadPaths([realDataPath('data', folder)]), { slug, actor: 'test' });
    await expectViewsToAgree(await requireShelter(slug));
  },
);
