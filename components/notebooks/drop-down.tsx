'use client';

import { useEffect, useRef, type ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';

interface DropDownProps {
  label: ReactNode;
  onOpen?: () => void;
  children: ReactNode;
}

/** A button with a panel under it, which Escape or a click elsewhere closes. */
export function DropDown({ label, onOpen, children }: DropDownProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function closeFromOutside({ target }: PointerEvent): void {
      if (target instanceof Node && !details.current?.contains(target))
        details.current?.removeAttribute('open');
    }
    document.addEventListener('pointerdown', closeFromOutside);
    return () => document.removeEventListener('pointerdown', closeFromOutside);
  }, []);

  return (
    <details
      ref={details}
      className="sm:relative print:hidden"
      onToggle={({ currentTarget }) => currentTarget.open && onOpen?.()}
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Escape') return;
        currentTarget.open = false;
        currentTarget.querySelector('summary')?.focus();
      }}
    >
      <summary className={buttonClass({ small: true, className: 'flex list-none' })}>{label}</summary>
      <div className="absolute inset-x-4 z-20 mt-2 grid grid-cols-1 gap-4 rounded-xl border bg-surface p-4 shadow-lg sm:right-0 sm:left-auto sm:w-80">
        {children}
      </div>
    </details>
  );
}
