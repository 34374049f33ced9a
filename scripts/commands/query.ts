import type { Command } from 'commander';
import type { AnswerJson } from '@/lib/analytics/answer-json';
import { MEASURES } from '@/lib/analytics/measures';
import type { Query } from '@/lib/analytics/query';
import { BLANK, parseQuery } from '@/lib/analytics/query-url';
import { queryJson } from '@/lib/api/query-answer';
import { requireShelter } from '@/lib/db/shelters';
import { loadSnapshot } from '@/lib/db/snapshots';
import { formatValue } from '@/lib/format/numbers';
import { note, print, printJson } from '../cli/terminal';
import { textTable } from '../cli/text-table';
import { withDatabase } from '../cli/with-database';

export function register(program: Command): void {
  program
    .command('query')
    .description("count a shelter's figures")
    .argument('<query>', "such as 'measure=intakes,outcomes&by=year&animal_type=Dog'")
    .requiredOption('--shelter <slug>', 'the shelter')
    .option('--json', "print the API's JSON")
    .action(async (text: string, { shelter: slug, json }: { shelter: string; json?: boolean }) => {
      const query = parseQuery(new URLSearchParams(text));
      await withDatabase(async () => {
        const shelter = await requireShelter(slug);
        const answer = queryJson(query, shelter, await loadSnapshot(shelter));
        if (json) printJson(answer);
        else print(asTable(query, answer));
        if (shelter.synthetic) note('These figures are from synthetic data.');
      });
    });
}

function asTable({ by = [], measures }: Query, { rows, notes }: AnswerJson): string {
  const messages = [...new Set(notes.map(({ message }) => message))];
  const marks = new Map(
    notes.map(({ row, measure, message }) => [`${row} ${measure}`, `[${messages.indexOf(message) + 1}] `]),
  );
  const cells = rows.map((row, at) => [
    ...by.map((name) => String(row[name] ?? BLANK)),
    ...measures.map((name) => {
      const value = row[name] === null ? null : Number(row[name]);
      return (marks.get(`${at} ${name}`) ?? '') + formatValue(value, MEASURES[name].format);
    }),
  ]);
  const footnotes = messages.map((message, at) => `\n[${at + 1}] ${message}`).join('');
  return textTable([[...by, ...measures], ...cells], by.length) + (footnotes && `\n${footnotes}`);
}
