import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { FIRST_QUESTIONS } from '@/lib/explore/first-questions';
import { withParams } from '@/lib/views/links';
import { VIEW_ICONS } from './view-icons';

/** Each keeps the period and the filters that the reader has chosen, apart from those that it sets itself. */
export function FirstQuestions({ search }: { search: string }): ReactNode {
  return (
    <section aria-labelledby="first-questions" className="card">
      <h2 id="first-questions" className="text-xl">
        Or start with a question
      </h2>
      <p className="mt-1 text-[0.9375rem] text-muted">Open one, then change any part of it.</p>
      <ul className="-mx-3 mt-3 grid gap-1 sm:grid-cols-2">
        {FIRST_QUESTIONS.map(({ question, how, kind, search: own }) => {
          const Icon = VIEW_ICONS[kind];
          return (
            <li key={question}>
              <Link
                href={`?${withParams(search, own)}#answer`}
                className="group flex h-full gap-3 rounded-xl p-3 hover:bg-sunken"
              >
                <span className="grid size-10 shrink-0 place-content-center rounded-lg bg-accent-soft text-accent">
                  <Icon size={20} aria-hidden />
                </span>
                <span>
                  <span className="block leading-snug font-semibold group-hover:text-accent">{question}</span>
                  <span className="block text-sm text-muted">{how}</span>
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
