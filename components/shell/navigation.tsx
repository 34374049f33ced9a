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
  useTransition,
  type ReactNode,
} from 'react';
import { hrefOf, withParams } from '@/lib/views/links';

/** `changes` is a query string, applied as `withParams` does. `replace` makes no new step for Back. */
type Navigate = (changes: string, replace?: boolean) => void;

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
  const [search, setSearch] = useOptimistic(useSearchParams().toString());
  // Read through a ref, so that quick clicks add up and charts don't redraw for a new function.
  const latest = useRef(search);
  useEffect(() => {
    latest.current = search;
  }, [search]);
  const navigate = useCallback<Navigate>(
    (changes, replace) => {
      // A list's page number means nothing once what it lists has changed.
      const next = (latest.current = withParams(withParams(latest.current, 'page='), changes));
      startTransition(() => {
        setSearch(next);
        router[replace ? 'replace' : 'push'](hrefOf(location.pathname, next), { scroll: false });
      });
    },
    [router, setSearch],
  );
  return (
    <NavigateContext value={navigate}>
      <SearchContext value={search}>
        <div className={className} data-pending={pending || undefined}>
          {children}
        </div>
      </SearchContext>
    </NavigateContext>
  );
}
