'use client';

import clsx from 'clsx';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';

interface DropZoneProps {
  onFiles: (files: File[]) => void;
  prompt?: string;
  /** What may be dropped. */
  children: ReactNode;
}

export function DropZone({
  onFiles,
  prompt = 'Drop your intake and outcome files here',
  children,
}: DropZoneProps): ReactNode {
  const [isOver, setIsOver] = useState(false);

  function take(list: FileList | null): void {
    if (list?.length) onFiles([...list]);
  }

  return (
    <div
      className={clsx(
        'grid justify-items-center gap-3 rounded-xl border-2 border-dashed px-6 py-12 text-center transition-colors',
        isOver ? 'border-accent bg-accent-soft' : 'border-line-strong bg-surface',
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        take(event.dataTransfer.files);
      }}
    >
      <FileUp size={32} className="text-accent" aria-hidden />
      <p className="text-lg font-medium">{prompt}</p>
      <label
        className={clsx(
          buttonClass({ variant: 'primary' }),
          'cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2',
        )}
      >
        Choose files
        <input type="file" multiple className="sr-only" onChange={(event) => take(event.target.files)} />
      </label>
      <p className="max-w-md text-sm text-muted">{children}</p>
    </div>
  );
}
