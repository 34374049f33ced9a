'use client';

import { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { hrefOf } from '@/lib/views/links';
import { useSearch } from './navigation';
import type { ShelterPage } from './pages';
import { useShelter } from './shelter-context';

interface PageLinksProps {
  groups: ShelterPage[][];
  /** The parameters that follow the reader. */
  carried: string[];
}

function Label({ children }: { children: string }): ReactNode {
  return <span data-pending={useLinkStatus().pending || undefined}>{children}</span>;
}

export function PageLinks({ groups, carried }: PageLinksProps): ReactNode {
  const home = `/s/${useShelter().slug}`;
  const here = usePathname().slice(home.length).split('/').slice(0, 2).join('/');
  const filters = new URLSearchParams([...useSearch()].filter(([name]) => carried.includes(name))).toString();
  const strip = useRef<HTMLElement>(null);
  // On a phone the pages are one strip, which scrolls to show the current one.
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (current && here) strip.current?.scrollTo({ left: current.offsetLeft - 96 });
  }, [here]);
  return (
    <nav ref={strip} aria-label="Pages" className="page-links">
      {groups.map((pages, group) => (
        <ul key={group}>
          {pages.map(({ path, label, filtered }) => (
            <li key={path}>
              <Link
                className=""
                href={hrefOf(home + path, filtered ? filters : '')}
                aria-current={path === here ? 'page' : undefined}
              >
                <Label>{label}</Label>
              </Link>
            </li>
          ))}
        </ul>
      ))}
    </nav>
  );
}
