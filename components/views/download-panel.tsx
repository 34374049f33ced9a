'use client';

import { useState, type ReactNode, type RefObject } from 'react';
import { pictureOf } from '@/components/charts/picture';
import { useShelter } from '@/components/shell/shelter-context';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { csvParts } from '@/lib/export/csv';
import { fileName, sourceLine } from '@/lib/export/sheet';
import type { View } from '@/lib/views/view';
import { viewSheet } from '@/lib/views/view-sheet';

interface DownloadPanelProps {
  view: View;
  figure: RefObject<HTMLElement | null>;
}

export function DownloadPanel({ view, figure }: DownloadPanelProps): ReactNode {
  const shelter = useShelter();
  const [status, setStatus] = useState('');
  const sheet = viewSheet(view, shelter);
  const address = `${location.origin}${location.pathname}${location.search}#${view.id}`;

  async function save(extension: string, make: () => Blob | Promise<Blob>): Promise<void> {
    try {
      const href = URL.createObjectURL(await make());
      const download = fileName(shelter, view.id, extension);
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      setStatus(`Saved as ${download}.`);
    } catch (error) {
      console.error(error);
      setStatus('The file could not be made. Reload the page and try again.');
    }
  }

  function savePicture(): void {
    const element = figure.current;
    const caption = {
      title: view.question,
      answer: view.answer,
      footnotes: [...(view.cautions ?? []), view.scope, sourceLine(shelter)],
    };
    if (element) void save('png', () => pictureOf(element, caption));
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setStatus('The link is copied.');
    } catch {
      // Browsers give the clipboard only to HTTPS pages and to this computer's own.
      setStatus('This browser does not allow copying here. Select the link and copy it.');
    }
  }

  return (
    <div className="grid gap-2">
      <div className="flex flex-wrap gap-2">
        <Button small onClick={() => save('csv', () => new Blob([...csvParts(sheet)], { type: 'text/csv' }))}>
          CSV
        </Button>
        <Button
          small
          onClick={() => save('xlsx', async () => (await import('@/lib/export/xlsx')).toXlsx(sheet))}
        >
          Excel (xlsx)
        </Button>
        {view.chart.kind !== 'table' && (
          <Button small onClick={savePicture}>
            Picture (PNG)
          </Button>
        )}
        <Button small onClick={copyLink}>
          Copy link
        </Button>
      </div>
      <Input
        readOnly
        aria-label="Link to this view"
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <p role="status" className="text-sm text-muted empty:hidden">
        {status}
      </p>
    </div>
  );
}
