import type { Evidence } from './evidence';
import { allowedValues, noOrphans, uniqueKeys } from './integrity';
import { filesToStaging, stagingToStays, starToSnapshot, staysToStar } from './reconcile';

interface DataTest {
  name: string;
  /** What holds when it passes. */
  claim: string;
  run: (evidence: Evidence) => string[];
}

export const DATA_TESTS: readonly DataTest[] = [
  {
    name: 'Unique keys',
    claim: 'Each animal has one key and one current description, and each label one row.',
    run: uniqueKeys,
  },
  {
    name: 'No orphans',
    claim: 'Each stay finds its animal, labels, dates and import, and each animal has a stay.',
    run: noOrphans,
  },
  {
    name: 'Allowed values',
    claim: 'Each category is a known one, each status fits its records, and no stay has negative days.',
    run: allowedValues,
  },
  {
    name: 'Files to staging',
    claim: 'Each row of each file is either stored or rejected, and each record is accounted for.',
    run: filesToStaging,
  },
  {
    name: 'Staging to stays',
    claim: 'The stays hold as many intakes and outcomes as there are current records.',
    run: stagingToStays,
  },
  {
    name: 'Stays to star schema',
    claim: 'The database holds the same stays, nights and categories that the records give.',
    run: staysToStar,
  },
  {
    name: 'Star schema to snapshot',
    claim: 'The copy that the figures are counted from has the same totals as the database.',
    run: starToSnapshot,
  },
];

export interface TestResult {
  name: string;
  /** None means that it passed. */
  failures: string[];
}

export function runDataTests(evidence: Evidence): TestResult[] {
  return DATA_TESTS.map(({ name, run }) => ({ name, failures: run(evidence) }));
}
