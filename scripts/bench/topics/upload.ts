import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { gzipSync, zipSync } from 'fflate';
import { createShelter } from '@/e2e/support/accounts';
import { realDataPath } from '@/lib/db/testing/real-data';
import { toXlsx } from '@/lib/export/xlsx';
import { SAMPLE_OPTIONS } from '../../sample/animals';
import { sampleTexts } from '../../sample/files';
import { dropToPreview, filesIn, importToCharts, press } from '../form';
import { withOwner, withServer } from '../stage';
import { type Figure, newDatabase, seconds } from '../topic';

const RUNS = 3;
const FORMAT_STAYS = 50_000;

async function austin(page: Page): Promise<Figure[]> {
  const files = filesIn(realDataPath('data', 'austin-archive'));
  const [preview, charts, label, undo]: number[][] = [[], [], [], []];
  for (let round = 0; round < RUNS; round++) {
    const slug = `austin-${round}`;
    await createShelter(page, slug);
    preview.push(await dropToPreview(page, slug, files));
    charts.push(preview[round] + (await importToCharts(page)));

    await page.goto(`/s/${slug}/labels`, { waitUntil: 'networkidle' });
    await page.getByLabel('Category of outcome Rto-Adopt').first().selectOption('unclassified');
    const row = page.getByRole('listitem').filter({ hasText: 'Rto-Adopt' });
    label.push(
      await seconds(async () => {
        await row.getByRole('button', { name: 'Save' }).click();
        await row.getByText('Not classified').waitFor();
      }),
    );
    await page.goto(`/s/${slug}/history`, { waitUntil: 'networkidle' });
    undo.push(await press(page, 'Undo', 'Undone by'));
  }
  return [
    { label: 'Upload of austin-archive, from drop to preview', unit: 's', samples: preview, target: 3 },
    { label: 'From drop to charts', unit: 's', samples: charts, target: 10 },
    { label: 'Changing the category of one of its labels', unit: 's', samples: label },
    { label: 'Undoing it', unit: 's', samples: undo },
  ];
}

/** The same synthetic intakes in each format, by file extension. */
async function formats(): Promise<Record<string, string | Uint8Array>> {
  const csv = sampleTexts({ ...SAMPLE_OPTIONS, stays: FORMAT_STAYS }).texts.intake;
  const [header, ...rows] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  const objects = rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
  const source = { name: 'Benchmark', synthetic: true };
  const workbook = await toXlsx({
    title: 'Intakes',
    source,
    columns: header.map((label) => ({ label })),
    rows,
  });
  return {
    csv,
    tsv: csv.replaceAll(',', '\t'),
    'csv.gz': gzipSync(Buffer.from(csv)),
    zip: zipSync({ 'intakes.csv': Buffer.from(csv) }),
    json: JSON.stringify(objects),
    jsonl: objects.map((object) => JSON.stringify(object)).join('\n'),
    xlsx: new Uint8Array(await workbook.arrayBuffer()),
  };
}

async function eachFormat(page: Page, scratch: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [extension, content] of Object.entries(await formats())) {
    const file = path.join(scratch, `intakes.${extension}`);
    writeFileSync(file, content);
    const samples: number[] = [];
    for (let round = 0; round < RUNS; round++) {
      // A new shelter each time: dropping the same file again only resumes the upload before.
      const slug = `${extension.replace('.', '-')}-${round}`;
      await createShelter(page, slug);
      samples.push(await dropToPreview(page, slug, [file]));
    }
    figures.push({
      label: `About ${FORMAT_STAYS} intakes as .${extension}, from drop to preview`,
      unit: 's',
      samples,
    });
  }
  return figures;
}

/** Chromium against the production server on the embedded database, both on this machine. */
export function run(scratch: string): Promise<Figure[]> {
  return withServer(newDatabase(scratch), (url) =>
    withOwner(url, async (page) => [...(await austin(page)), ...(await eachFormat(page, scratch))]),
  );
}
