import { db, type Tx } from '../client';

type Fact = 'sign_in_secret' | 'sample_deleted';

/** Stores `value` unless the fact has one, and returns the one that holds. Racing instances get the same. */
export async function rememberFact(key: Fact, value: string, tx: Tx = db()): Promise<string> {
  await tx.deploymentFact.createMany({ data: { key, value }, skipDuplicates: true });
  return (await tx.deploymentFact.findUniqueOrThrow({ where: { key } })).value;
}

export async function wasSampleDeleted(): Promise<boolean> {
  return (await db().deploymentFact.count({ where: { key: 'sample_deleted' satisfies Fact } })) > 0;
}
