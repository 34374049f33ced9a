'use client';

import { useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';

const ONLY_THIS_COMPUTER = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

export function LinkToShare({ url, name = 'Link to share' }: { url: string; name?: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState('Copy');

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setLabel('Copied');
    } catch {
      // A page on a plain http address in the office has no clipboard.
      setLabel('Now press Ctrl+C');
    }
  }

  return (
    <>
      <div className="mt-2 flex gap-2">
        <Input
          ref={input}
          readOnly
          value={url}
          aria-label={name}
          className="min-w-0 flex-1"
          onFocus={(event) => event.target.select()}
        />
        <Button onClick={copy} aria-live="polite">
          {label}
        </Button>
      </div>
      {ONLY_THIS_COMPUTER.test(url) && (
        <p className="mt-2 text-sm">
          This address works only on this computer. To reach others, start Homeward with HOST and HOMEWARD_URL
          set.
        </p>
      )}
    </>
  );
}
