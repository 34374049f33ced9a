import { clsx } from 'clsx';
import { cloneElement, useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  /** One control, which is given its id and description. */
  children: ReactElement<Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>>;
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx('grid min-w-0 content-start gap-1.5', className)}>
      <label htmlFor={id} className="text-sm font-semibold">
        {label}
      </label>
      {cloneElement(children, {
        id,
        'aria-describedby': error || hint ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {(error || hint) && (
        <p id={`${id}-note`} className={clsx('text-sm', error ? 'text-bad' : 'text-muted')}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={clsx('control', className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return <select className={clsx('control text-ellipsis', className)} {...props} />;
}

interface CheckboxProps extends ComponentProps<'input'> {
  label: ReactNode;
  hint?: ReactNode;
  type?: 'checkbox' | 'radio';
}

export function Checkbox({ label, hint, className, type = 'checkbox', ...props }: CheckboxProps): ReactNode {
  return (
    <label className={clsx('flex min-h-6 items-start gap-2.5 text-[0.9375rem]', className)}>
      <input type={type} className="mt-[0.2em] size-4 shrink-0" {...props} />
      <span className="min-w-0 wrap-break-word">
        {label}
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
    </label>
  );
}
