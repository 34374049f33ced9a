'use client';

import { useEffect, useRef, type ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import { Input, Select } from '@/components/ui/field';
import type { Control } from '@/lib/views/view';

const MOST_SEGMENTS = 4;
const TYPING_PAUSE_MS = 200;
const COMPACT = 'min-h-8 w-auto max-w-full border-line-strong/60 py-0.5 sm:text-sm print:hidden';

function change(param: string, value: string): string {
  return new URLSearchParams({ [param]: value }).toString();
}

function SearchBox({ param, label, value }: Control): ReactNode {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);
  // Follows Back, but never overwrites what is being typed.
  useEffect(() => {
    if (input.current && document.activeElement !== input.current) input.current.value = value;
  }, [value]);
  return (
    <Input
      ref={input}
      type="search"
      aria-label={label}
      placeholder={label}
      defaultValue={value}
      className={`${COMPACT} flex-1 basis-32`}
      onChange={({ target }) => {
        clearTimeout(pause.current);
        pause.current = setTimeout(
          () => navigate(change(param, target.value.trim()), value !== ''),
          TYPING_PAUSE_MS,
        );
      }}
    />
  );
}

/** A switch, a menu or a search box whose state is one parameter of the URL. */
export function ViewControl({ control }: { control: Control }): ReactNode {
  const navigate = useNavigate();
  const asked = useSearch().get(control.param);
  const { param, label, options, menu } = control;
  if (!options) return <SearchBox {...control} />;
  // The URL runs ahead of the server's answer, so the switch moves at once.
  const current = options.find(({ value }) => value === asked)?.value ?? control.value;
  const choose = (value: string): void =>
    navigate(change(param, value === (control.usual ?? options[0].value) ? '' : value));
  if (menu || options.length > MOST_SEGMENTS) {
    return (
      <Select
        aria-label={label}
        className={COMPACT}
        value={current}
        onChange={({ target }) => choose(target.value)}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    );
  }
  return (
    <div role="group" aria-label={label} className="segments">
      {options.map(({ value, label }) => (
        <button key={value} type="button" aria-pressed={value === current} onClick={() => choose(value)}>
          {label}
        </button>
      ))}
    </div>
  );
}
