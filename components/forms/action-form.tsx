'use client';

import { clsx } from 'clsx';
import { startTransition, useActionState, useEffect, useRef, type ReactNode, type SubmitEvent } from 'react';
import { Button, type ButtonLook } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { FormAction } from '@/lib/forms/form-state';
import { LinkToShare } from './link-to-share';

interface ActionFormProps {
  /** A `value` that it returns is shown as a link to pass on. */
  action: FormAction<string>;
  /** What that value is, where it is no link. */
  valueLabel?: string;
  /** Sent as hidden fields. */
  fields?: Record<string, string>;
  submit: string;
  /** What the button says meanwhile, where that is more than a moment. */
  busy?: string;
  look?: ButtonLook;
  /** A question to agree to first. */
  confirm?: string;
  /** Empties the form once it has worked. */
  clears?: boolean;
  className?: string;
  children?: ReactNode;
}

export function ActionForm(props: ActionFormProps): ReactNode {
  const {
    action,
    valueLabel,
    fields = {},
    submit,
    busy = submit,
    look,
    confirm,
    clears,
    className,
    children,
  } = props;
  const [state, dispatch, pending] = useActionState(action, {});
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (clears && state.notice) form.current?.reset();
  }, [clears, state]);

  // Left to itself, React empties a form after every action, even one that asks for a correction.
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending || (confirm && !window.confirm(confirm))) return;
    const data = new FormData(event.currentTarget);
    startTransition(() => dispatch(data));
  }

  return (
    <form ref={form} action={dispatch} onSubmit={send} className={clsx('grid grid-cols-1 gap-4', className)}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      <div>
        {/* Not `disabled`, which would drop the keyboard's focus. */}
        <Button
          type="submit"
          variant="primary"
          aria-disabled={pending}
          {...look}
          className={clsx(look?.className, pending && 'opacity-60')}
        >
          {pending ? busy : submit}
        </Button>
      </div>
      {!pending && state.error && <Notice tone="bad">{state.error}</Notice>}
      {!pending && state.notice && (
        <Notice tone="good">
          {state.notice}
          {state.value && <LinkToShare url={state.value} name={valueLabel} />}
        </Notice>
      )}
    </form>
  );
}
