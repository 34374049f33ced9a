import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from './link';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  small?: boolean;
  className?: string;
}

/** For what must be a plain element, such as a download link. */
export function buttonClass({ variant = 'secondary', small, className }: ButtonLook = {}): string {
  return clsx('button', `button-${variant}`, small && 'button-small', className);
}

export function Button({
  variant,
  small,
  className,
  ...props
}: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass({ variant, small, className })} {...props} />;
}

export function LinkButton({ variant, small, className, ...props }: ButtonLook & LinkProps): ReactNode {
  return <Link className={buttonClass({ variant, small, className })} {...props} />;
}
