'use client';

import { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { hrefOf } from '@/lib/views/links';
import { useSearch } from './navigation';

interface PageLinkProps {
  path: string;
  label: string;
  /** The parameters that follow the reader there. */
  carried?: string[];
}

function Label({ children }: { children: string }): ReactNode {
  return <span data-pending={useLinkStatus().pending || undefined}>{children}</span>;
}

/** Unfolds the link's group. On a phone the pages are one strip, which scrolls to show it. */
function reveal(link: HTMLElement | null): void {
  link?.closest('details')?.setAttribute('open', '');
  const strip = link?.closest('nav');
  // Not if the reader has scrolled it already: it would move under their finger.
  if (link && strip) strip.scrollLeft ||= link.offsetLeft - 96;
}

export function PageLink({ path, label, carried = [] }: PageLinkProps): ReactNode {
  // A page also stands for those under it, except the shelter's home, `/s/SLUG`.
  const current =
    usePathname()
      .split('/', Math.max(4, path.split('/').length))
      .join('/') === path;
  const link = useRef<HTMLAnchorElement>(null);
  // Not as the link's ref, which Next calls on every change of filter, at the cost of a layout.
  useEffect(() => {
    if (current) reveal(link.current);
  }, [current]);
  const filters = new URLSearchParams([...useSearch()].filter(([name]) => carried.includes(name)));
  return (
    <Link
      ref={link}
      className=""
      href={hrefOf(path, filters.toString())}
      aria-current={current ? 'page' : undefined}
    >
      <Label>{label}</Label>
    </Link>
  );
}
