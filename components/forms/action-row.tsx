import type { ReactNode } from 'react';

/** A form dissolves into its row, so that its button sits among the others and its answer gets a line of its own. */
export const IN_ROW = {
  look: { variant: 'secondary', small: true },
  className: 'contents! *:[[role]]:order-last *:[[role]]:w-full',
} as const;

interface ActionRowProps {
  title: ReactNode;
  detail: string;
  /** `ActionForm`s that take `IN_ROW`. */
  children: ReactNode;
}

/** An item of a list, with what can be done to it. */
export function ActionRow({ title, detail, children }: ActionRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-2 py-3">
      <div className="min-w-0 grow basis-full wrap-break-word sm:basis-48">
        <p className="font-semibold">{title}</p>
        <p className="text-sm text-muted">{detail}</p>
      </div>
      {children}
    </li>
  );
}
