import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

export type LinkProps = ComponentProps<typeof NextLink>;

/** Never prefetches: every page is computed on request, so a menu in view would cost a dozen renders. */
export function Link({ className = 'link', ...props }: LinkProps): ReactNode {
  return <NextLink prefetch={false} className={className} {...props} />;
}
