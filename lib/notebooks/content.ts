import { z } from 'zod';
import { Problem } from '@/lib/domain/problem';
import { withoutOverrides } from '@/lib/domain/text-direction';
import { formatBytes, formatCount } from '@/lib/format/numbers';
import type { Cell } from './cell';
import { tooIntricate } from './intricate';
import { LIMITS, type Content } from './notebook';

function text(name: string, longest: number): z.ZodString {
  return z
    .string(`${name} is missing.`)
    .max(longest, `${name} is over ${formatCount(longest)} characters. Shorten it.`)
    .regex(/^[^\0\p{Surrogate}]*$/u, `${name} holds a character that is not text. Type it again.`)
    .overwrite((value) => value.replace(/\r\n?/g, '\n'));
}

const id = z
  .string('Its id is missing.')
  .regex(/^(?!__proto__$)[\w-]{1,40}$/, 'Its id must be 1 to 40 letters or digits.');

const note = text('The note', LIMITS.cellLength).superRefine((value, context) => {
  const message = tooIntricate(value);
  if (message) context.addIssue({ code: 'custom', message });
});

export const cellsSchema: z.ZodType<Cell[]> = z
  .array(z.unknown(), 'The list of cells is missing.')
  .max(LIMITS.cells, `A notebook holds up to ${LIMITS.cells} cells. Move some to another.`)
  .pipe(
    z.array(
      z.discriminatedUnion(
        'kind',
        [
          z.object({ id, kind: z.literal('note'), text: note }),
          z.object({
            id,
            kind: z.literal('chart'),
            chart: text('The chart', LIMITS.cellLength),
            title: text('The title', LIMITS.titleLength).default(''),
            wide: z.boolean().default(true),
          }),
          z.object({
            id,
            kind: z.literal('sql'),
            sql: text('The query', LIMITS.cellLength),
            drawing: text('The drawing', LIMITS.cellLength).nullable().default(null),
          }),
        ],
        'Its kind must be note, chart or sql.',
      ),
    ),
  )
  .refine((cells) => new Set(cells.map((cell) => cell.id)).size === cells.length, 'Two cells have one id.');

const contentSchema = z.object(
  {
    title: text('The title', LIMITS.titleLength)
      .overwrite(withoutOverrides)
      .trim()
      .min(1, 'Give the notebook a title.'),
    cells: cellsSchema,
  },
  'This is not a notebook.',
);

/** All that is stored comes through here, from the editor, the explorer or a file. */
export function checkContent(input: unknown): Content {
  const result = contentSchema.safeParse(input);
  if (!result.success) {
    const [{ path, message }] = result.error.issues;
    throw new Problem('invalid_notebook', typeof path[1] === 'number' ? inCell(path[1], message) : message);
  }
  if (new Blob([JSON.stringify(result.data)]).size > LIMITS.bytes) {
    const message = `A notebook holds up to ${formatBytes(LIMITS.bytes)} of text. Move some cells to another.`;
    throw new Problem('notebook_too_large', message, 413);
  }
  return result.data;
}

export function inCell(index: number, message: string): string {
  return `Cell ${index + 1}: ${message}`;
}
