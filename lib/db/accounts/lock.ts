import { transaction, type Tx } from '../client';

/** Changes to accounts take turns, so that a rule such as "one admin must remain" holds when two race. */
export function changeAccounts<Result>(change: (tx: Tx) => Promise<Result>): Promise<Result> {
  return transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('homeward accounts'), 0)`;
    return change(tx);
  });
}
