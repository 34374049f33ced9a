import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { AUSTIN_DATASETS } from '../austin';
import type { StandIn } from './stand-in';

/** The text of the intakes and the outcomes in a folder of Austin's gzipped files. */
export function readAustinFolder(folder: string): { intakes: string; outcomes: string } {
  const read = (kind: string): string => {
    const name = readdirSync(folder).find((file) => file.toLowerCase().includes(kind)) ?? kind;
    return gunzipSync(readFileSync(path.join(folder, name))).toString();
  };
  return { intakes: read('intakes'), outcomes: read('outcomes') };
}

export function publishAustin(portal: StandIn, which: 'archive' | 'current', folder: string): void {
  const { intakes, outcomes } = readAustinFolder(folder);
  portal.publish(which === 'archive' ? AUSTIN_DATASETS.archiveIntakes : AUSTIN_DATASETS.intakes, intakes);
  portal.publish(which === 'archive' ? AUSTIN_DATASETS.archiveOutcomes : AUSTIN_DATASETS.outcomes, outcomes);
}
