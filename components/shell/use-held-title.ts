import { usePathname } from 'next/navigation';
import { useCallback, useLayoutEffect, useRef } from 'react';

/**
 * Next drops the page's title for a moment on each change of address. The tab flickers, and Next's announcer lays
 * out the page to read its heading instead. The function given puts a copy behind the title, until the page is left.
 */
export function useHeldTitle(): () => void {
  const copy = useRef<HTMLTitleElement>(undefined);
  const path = usePathname();
  useLayoutEffect(() => () => copy.current?.remove(), [path]);
  return useCallback(() => {
    copy.current ??= document.createElement('title');
    copy.current.text = document.title;
    document.head.append(copy.current);
  }, []);
}
