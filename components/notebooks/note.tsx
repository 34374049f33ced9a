import { useId, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import gfm from 'remark-gfm';
import { Table } from '@/components/ui/table';
import { tooIntricate } from '@/lib/notebooks/intricate';
import './note.css';

const COMPONENTS: Components = {
  // The page's title is its one first-level heading.
  h1: 'h2',
  // Fetching a picture would tell its host who is reading.
  img: ({ alt }) => <i className="text-muted">[Picture not shown{alt && `: ${alt}`}]</i>,
  a: ({ href, id, children }) =>
    href ? (
      <a id={id} href={href} rel="noreferrer nofollow" className="link">
        {children}
      </a>
    ) : (
      children
    ),
  input: ({ checked }) => <input type="checkbox" aria-label="Done" checked={checked} disabled />,
  table: ({ children }) => <Table caption="Table">{children}</Table>,
};

/** The library shows HTML as text, and blanks a link that would run a script. */
export function Note({ text }: { text: string }): ReactNode {
  const footnotes = { clobberPrefix: useId() };
  return (
    <div className="note">
      {tooIntricate(text) ?? (
        <Markdown remarkPlugins={[gfm]} remarkRehypeOptions={footnotes} components={COMPONENTS}>
          {text}
        </Markdown>
      )}
    </div>
  );
}
