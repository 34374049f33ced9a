'use client';

import { acceptCompletion, autocompletion, closeBrackets, type Completion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { PostgreSQL, sql } from '@codemirror/lang-sql';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { TABLE_NAMES, TABLES, type TableName } from '@/lib/warehouse/tables';

interface SqlEditorProps {
  autoFocus?: boolean;
  value: string;
  onChange: (value: string) => void;
  onRun: (value: string) => void;
}

function columnsOf(table: TableName): Completion[] {
  return Object.entries(TABLES[table].columns).map(([label, { type, description }]) => ({
    label,
    type: 'property',
    detail: type,
    info: description,
  }));
}

const EXTENSIONS = [
  history(),
  closeBrackets(),
  bracketMatching(),
  autocompletion({ icons: false }),
  sql({
    dialect: PostgreSQL,
    upperCaseKeywords: true,
    schema: { analytics: Object.fromEntries(TABLE_NAMES.map((table) => [table, columnsOf(table)])) },
    defaultSchema: 'analytics',
    defaultTable: 'stays',
  }),
  syntaxHighlighting(classHighlighter),
  // Tab moves on, as elsewhere on the page, unless a completion is offered.
  keymap.of([{ key: 'Tab', run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
  placeholder('SELECT animal_type, count(*) FROM stays GROUP BY animal_type'),
  EditorView.lineWrapping,
];

export function SqlEditor({ autoFocus, value, onChange, onRun }: SqlEditorProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent((text: string) => text !== value && onChange(text));
  const run = useEffectEvent(onRun);

  useLayoutEffect(() => {
    const runKey = ({ state }: EditorView): boolean => {
      run(state.doc.toString());
      return true;
    };
    const editor = new EditorView({
      parent: box.current ?? undefined,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run: runKey }]),
        EXTENSIONS,
        EditorView.contentAttributes.of({ 'aria-label': 'SQL query' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  // The text can also change from outside, as by a merge or a reset. A later effect could undo a keystroke.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === value) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: value },
      annotations: Transaction.addToHistory.of(false),
    });
  }, [value]);

  useLayoutEffect(() => {
    if (autoFocus) view.current?.focus();
  }, [autoFocus]);

  return <div ref={box} className="sql-code" />;
}
