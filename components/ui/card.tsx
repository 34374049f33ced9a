import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

interface CardProps extends Omit<ComponentProps<'section'>, 'title'> {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Card({ title, description, actions, className, children, ...props }: CardProps): ReactNode {
  return (
    <section className={clsx('card', className)} {...props}>
      {title && (
        <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2 not-last:mb-4">
          <div className="min-w-0 flex-1 basis-56">
            <h2 className="text-xl wrap-break-word">{title}</h2>
            {description && <p className="mt-1 max-w-prose text-[0.9375rem] text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
