'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { isProblem } from '@/lib/domain/problem';
import { formatBytes } from '@/lib/format/numbers';
import { listOf } from '@/lib/format/words';
import type { FormState } from '@/lib/forms/form-state';
import { totalBytes, type AnnouncedFile, type PartPlace } from '@/lib/upload/parts';
import { sendParts, type SendProgress } from '@/lib/upload/send-parts';
import { DropZone } from './drop-zone';

interface UploaderProps {
  slug: string;
  maxBytes: number;
  maxUnpackedBytes?: number;
  /** The page that takes over once the files have arrived lies under this, at the upload's ID. */
  reviewPath?: string;
  prompt?: string;
  begin: (slug: string, files: AnnouncedFile[]) => Promise<FormState<{ id: string; received: PartPlace[] }>>;
  discard: (slug: string, id: string) => Promise<FormState>;
}

type Stage =
  | { name: 'choosing'; error?: string }
  | ({ name: 'sending' | 'interrupted' | 'reading'; files: File[] } & SendProgress);

/** Takes files from the drop to their preview. */
export function Uploader(props: UploaderProps): ReactNode {
  const {
    slug,
    maxBytes,
    maxUnpackedBytes,
    reviewPath = `/s/${slug}/upload`,
    prompt,
    begin,
    discard,
  } = props;
  const router = useRouter();
  const [stage, setStage] = useState<Stage>({ name: 'choosing' });
  const current = useRef<{ stop: AbortController; id?: string }>(null);
  useEffect(() => () => current.current?.stop.abort(), []);

  async function send(files: File[]): Promise<void> {
    const stop = new AbortController();
    const attempt: NonNullable<typeof current.current> = (current.current = { stop });
    let sentBytes = 0;
    function show(next: Stage): void {
      if (!stop.signal.aborted) setStage(next);
    }
    show({ name: 'sending', files, sentBytes, retrying: false });
    try {
      // Files that are too large as they are get the server's refusal, unread.
      if (maxUnpackedBytes && totalBytes(files) <= maxBytes)
        await (await import('@/lib/upload/unpacked-size')).checkUnpackedSize(files, maxUnpackedBytes);
      const announced = files.map(({ name, size, lastModified }) => ({ name, size, lastModified }));
      const { value, error } = await begin(slug, announced);
      if (!value) return show({ name: 'choosing', error });
      attempt.id = value.id;
      await sendParts({
        url: `/s/${slug}/upload/${value.id}/parts`,
        files,
        received: value.received,
        signal: stop.signal,
        onProgress(progress): void {
          sentBytes = progress.sentBytes;
          show({ name: 'sending', files, ...progress });
        },
      });
      show({ name: 'reading', files, sentBytes, retrying: false });
      if (!stop.signal.aborted) router.push(`${reviewPath}/${value.id}`);
    } catch (error) {
      show(
        isProblem(error)
          ? { name: 'choosing', error: error.message }
          : { name: 'interrupted', files, sentBytes, retrying: false },
      );
      stop.abort();
    }
  }

  function cancel(): void {
    current.current?.stop.abort();
    // With no connection this fails, and the parts expire instead.
    if (current.current?.id) discard(slug, current.current.id).catch(() => undefined);
    setStage({ name: 'choosing' });
  }

  if (stage.name === 'choosing') {
    return (
      <>
        {stage.error && <Notice tone="bad">{stage.error}</Notice>}
        <DropZone onFiles={send} prompt={prompt}>
          CSV, TSV, Excel (.xlsx), JSON or JSON Lines, also gzipped or in a zip, up to {formatBytes(maxBytes)}{' '}
          at a time. You will see what they would change before anything does.
        </DropZone>
      </>
    );
  }

  const total = totalBytes(stage.files);
  const sent = `${formatBytes(stage.sentBytes)} of ${formatBytes(total)} sent`;
  return (
    <Card title={stage.name === 'reading' ? 'Reading your files' : 'Sending your files'}>
      <div className="grid gap-3">
        <p className="text-sm wrap-anywhere">{listOf(stage.files.map((file) => file.name))}</p>
        <progress
          aria-label="Upload"
          className="h-2 w-full accent-accent"
          max={total}
          value={stage.name === 'reading' ? undefined : stage.sentBytes}
        />
        {stage.name === 'interrupted' ? (
          <Notice tone="bad" title="The connection was lost">
            {sent}. What has arrived is kept for an hour, so the upload will go on from there.
          </Notice>
        ) : (
          <p role="status" className="text-sm text-muted">
            {stage.name === 'reading' ? 'Working out what they would change…' : sent}
            {stage.retrying && '. The connection dropped; trying again…'}
          </p>
        )}
        {stage.name !== 'reading' && (
          <div className="flex gap-2">
            {stage.name === 'interrupted' && (
              <Button variant="primary" onClick={() => send(stage.files)}>
                Continue
              </Button>
            )}
            <Button onClick={cancel}>Cancel</Button>
          </div>
        )}
      </div>
    </Card>
  );
}
