import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { TONES, type Tone } from './tone';

export function Badge({
  tone = 'neutral',
  className,
  ...props
}: { tone?: Tone } & ComponentProps<'span'>): ReactNode {
  return (
    <span
      className={clsx(
        'inline-block rounded-full px-2 py-0.5 font-sans text-xs font-semibold whitespace-nowrap',
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}
