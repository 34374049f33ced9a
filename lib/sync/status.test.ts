import { expect, test } from 'vitest';
import { checkCronSecret } from './cron-secret';
import { HOUR_MS, isDue, statusOf } from './status';

const startedAt = new Date('2026-01-01T10:00Z');
const after = (hours) => new Date(startedAt.getTime() + hours * HOUR_MS);
const worked = { startedAt, endedAt: startedAt, succeededAt: startedAt, failure: null };
const failed = { ...worked, failure: 'The portal is down.' };
const unfinished = { ...worked, endedAt: null };

test('a sync is due a day after one that worked, and an hour after one that did not', () => {
  expect([23.9, 24].map((hours) => isDue(worked, after(hours)))).toEqual([false, true]);
  for (const latest of [failed, unfinished])
    expect([0.9, 1].map((hours) => isDue(latest, after(hours)))).toEqual([false, true]);
});

test('admins are told of a failure, of a sync that was cut off, and of a daily run that does not happen', () => {
  const cause = (latest, running, hours) => statusOf(latest, running, after(hours)).trouble?.cause;
  expect([cause(worked, false, 47), cause(unfinished, true, 0)]).toEqual([undefined, undefined]);
  expect(cause(failed, false, 0)).toBe('The portal is down.');
  expect(cause(unfinished, false, 0)).toMatch(/cut off/);
  expect(cause(worked, false, 48)).toMatch(/CRON_SECRET/);
});

test('only the secret opens the daily route, and nothing does while it is unset', () => {
  expect(() => checkCronSecret('Bearer right', 'right')).not.toThrow();
  for (const [header, secret] of [
    [null, 'right'],
    ['Bearer wrong', 'right'],
    ['Bearer undefined', undefined],
    ['Bearer ', ''],
  ])
    expect(() => checkCronSecret(header, secret)).toThrow(/CRON_SECRET/);
});
