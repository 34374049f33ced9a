import type { ReactNode } from 'react';
import { Logo } from './logo';

interface CenteredPageProps {
  title: ReactNode;
  description?: ReactNode;
  footer?: ReactNode;
  /** For a list rather than a short form. */
  wide?: boolean;
  children?: ReactNode;
}

/** A whole page outside any shelter: signing in, setting up, an error. */
export function CenteredPage({ title, description, footer, wide, children }: CenteredPageProps): ReactNode {
  return (
    <main
      className={`mx-auto grid min-h-dvh grid-cols-1 content-center gap-6 px-4 py-10 ${wide ? 'max-w-3xl' : 'max-w-md'}`}
    >
      <div className="text-center">
        <Logo />
      </div>
      <div className="card grid grid-cols-1 gap-5 sm:p-8">
        <div>
          <h1 className="text-2xl wrap-break-word">{title}</h1>
          {description && <p className="mt-1.5 text-[0.9375rem] text-muted">{description}</p>}
        </div>
        {children}
      </div>
      {footer && <div className="text-center text-sm text-muted">{footer}</div>}
    </main>
  );
}
