import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { isoDay, toDay } from '@/lib/domain/time';
import { launch, succeeds } from './launch';
import type { Database, Server } from './server';

export const SLUG = 'faults';

/** No category is known for it until someone chooses one. */
export const ODD_LABEL = 'Code 9';

/** One stay each for the same animals as every other batch, on days of its own. Its breed names the batch. */
export function batchFile(batch: number, stays: number): { name: string; bytes: Buffer } {
  const day = toDay(2005, 1, 1) + 2 * batch;
  const rows = Array.from(
    { length: stays },
    (_, animal) => `S${animal},Dog,Batch ${batch},${isoDay(day)},Stray,${isoDay(day + 1)},${ODD_LABEL}\n`,
  );
  const header = 'Animal ID,Species,Breed,Intake Date,Intake Type,Outcome Date,Outcome Type\n';
  return { name: `${batch}.csv`, bytes: Buffer.from(header + rows.join('')) };
}

/** Writes the batch's file, and gives the arguments that import it. */
export function importOf(folder: string, batch: number, stays: number): string[] {
  const { name, bytes } = batchFile(batch, stays);
  writeFileSync(path.join(folder, name), bytes);
  return ['import', path.join(folder, name), '--shelter', SLUG, '--publish'];
}

/** A database whose one shelter has batch 0. */
export async function withFirstBatch(server: Server, folder: string, stays: number): Promise<Database> {
  const database = await server.create();
  await succeeds(launch(importOf(folder, 0, stays), database));
  return database;
}
