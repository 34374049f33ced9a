import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Figure, Topic } from './topic';

const known = readdirSync(new URL('topics', import.meta.url)).map((file) => path.parse(file).name);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

console.log(
  `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${Math.round(os.totalmem() / 2 ** 30)} GiB, ` +
    `${os.type()}, Node ${process.versions.node}, load ${os.loadavg()[0].toFixed(1)}\n`,
);
console.log('| Figure | Median | Least to most | Runs | Target |\n|---|---|---|---|---|');
for (const name of asked.length > 0 ? asked : known) {
  const { run }: { run: Topic } = await import(`./topics/${name}.ts`);
  const scratch = mkdtempSync(path.join(os.tmpdir(), 'homeward-bench-'));
  try {
    for (const figure of await run(scratch)) console.log(tableRow(figure));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function tableRow({ label, unit, samples, target, least }: Figure): string {
  const sorted = samples.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const median = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  const show = (value: number): string => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);
  const goal = target ? `under ${target}` : least && `at least ${least}`;
  const met = median < (target ?? Infinity) && median >= (least ?? 0);
  const verdict = goal ? `${goal} ${unit}: ${met ? 'met' : 'MISSED'}` : '';
  const spread = `${show(sorted[0])} to ${show(sorted[last])}`;
  return `| ${label} | ${show(median)} ${unit} | ${spread} | ${sorted.length} | ${verdict} |`;
}
