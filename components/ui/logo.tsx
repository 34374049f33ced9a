import type { ReactNode } from 'react';
import { Link } from './link';

export function Logo(): ReactNode {
  return (
    <Link href="/" className="inline-flex items-center gap-2 font-serif text-xl font-semibold tracking-tight">
      <span className="size-7 bg-[url(/icon.svg)] bg-contain" />
      Homeward
    </Link>
  );
}
