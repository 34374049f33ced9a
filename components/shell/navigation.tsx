'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import {
  createContext,
  use,
  useCallback,
  useEffect,
  useMemo,
  useOptimistic,
  useRef,
  useState,
  useTransition,
  type ReactNode,
} from 'react';
import { hrefOf, withParams } from '@/lib/views/links';
import { useHeldTitle } from './use-held-title';

/** `changes` is a query string, applied as `withParams` does. `replace` makes no new step for Back. */
type Navigate = (changes: string, replace?: boolean) => void;

const DIM_AFTER_MS = 120;

const NavigateContext = createContext<Navigate>(() => {});
const SearchContext = createContext('');

/** Changes the page's URL state, keeping the old figures in place until the new ones arrive. */
export function useNavigate(): Navigate {
  return use(NavigateContext);
}

/** The URL's parameters, including a change that the server has not answered yet. */
export function useSearch(): URLSearchParams {
  const search = use(SearchContext);
  return useMemo(() => new URLSearchParams(search), [search]);
}

export function NavigationProvider({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [slow, setSlow] = useState(false);
  // Dimming repaints the page, which would only hold up a quick answer.
  useEffect(() => {
    if (!pending) return;
    const timer = setTimeout(setSlow, DIM_AFTER_MS, true);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [pending]);
  const [search, setSearch] = useOptimistic(useSearchParams().toString());
  // Read through a ref, so that quick clicks add up and charts don't redraw for a new function.
  const latest = useRef(search);
  useEffect(() => {
    latest.current = search;
  }, [search]);
  const holdTitle = useHeldTitle();
  const navigate = useCallback<Navigate>(
    (changes, replace) => {
      holdTitle();
      // A list's page number means nothing once what it lists has changed.
      const next = (latest.current = withParams(withParams(latest.current, 'page='), changes));
      startTransition(() => {
        setSearch(next);
        router[replace ? 'replace' : 'push'](hrefOf(location.pathname, next), { scroll: false });
      });
    },
    [router, setSearch, holdTitle],
  );
  return (
    <NavigateContext value={navigate}>
      <SearchContext value={search}>
        <div className={className} data-pending={(pending && slow) || undefined}>
          {children}
        </div>
      </SearchContext>
    </NavigateContext>
  );
}
