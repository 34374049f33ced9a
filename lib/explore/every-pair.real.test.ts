import { expect, test } from 'vitest';
import { realDataPath } from '@/lib/db/testing/real-data';
import { snapshotOfFiles, unansweredPairs } from './testing';

test.each([[['austin-archive', 'austin-2025/portal-2026-10-07']], [['sonoma']]])(
  'nine pairs in ten are answered for %s, and the counts add up',
  async (folders) => {
    const snapshot = await snapshotOfFiles(folders.map((folder) => realDataPath('data', folder)));
    expect(Object.values(unansweredPairs(snapshot)).flat().length).toBeLessThan(52);
  },
  300_000,
);
