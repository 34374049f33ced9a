import { z } from 'zod';
import { isProblem, Problem } from '@/lib/domain/problem';
import { checkChart } from '@/lib/explore/saved-chart';
import type { Cell } from './cell';
import { checkContent, inCell } from './content';
import { LIMITS, type Content } from './notebook';

const FORMAT = 'homeward-notebook';
const VERSION = 1;

const envelope = z.looseObject({ format: z.literal(FORMAT), version: z.number() });

/** The cells alone: no figure, row or person's name leaves with them. */
export function notebookFile({ title, cells }: Content): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, title, cells }, null, 2)}\n`;
}

function openEnvelope(text: string): z.output<typeof envelope> {
  try {
    return envelope.parse(JSON.parse(text));
  } catch {
    const message = 'This file is not a Homeward notebook. Choose a whole .json file that Export made.';
    throw new Problem('invalid_notebook', message);
  }
}

function withCheckedChart(cell: Cell, index: number): Cell {
  try {
    return cell.kind === 'chart' ? { ...cell, chart: checkChart(cell.chart) } : cell;
  } catch (error) {
    throw isProblem(error) ? new Problem(error.code, inCell(index, error.message)) : error;
  }
}

export function readNotebookFile(text: string): Content {
  const file = openEnvelope(text);
  if (file.version !== VERSION) {
    const message = `This notebook is of version ${file.version}, and this Homeward reads version ${VERSION}. Update Homeward first.`;
    throw new Problem('invalid_notebook', message);
  }
  const { title, cells } = checkContent(file);
  return { title, cells: cells.map(withCheckedChart) };
}

export function copyOf({ title, cells }: Content): Content {
  // The cut may fall in the middle of an emoji.
  return { title: `Copy of ${title}`.slice(0, LIMITS.titleLength).replace(/\p{Surrogate}/u, ''), cells };
}
