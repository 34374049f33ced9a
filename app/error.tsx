'use client';

import type { ReactNode } from 'react';

/** Every page loads this file, so it imports no component. */
export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center px-4">
      <div className="card grid gap-4">
        <h1 className="text-2xl">This page could not be shown</h1>
        <p className="text-muted">
          Try again. If it keeps happening, tell whoever runs Homeward for your shelter.
          {error.digest && ` The server’s log has the cause, under ${error.digest}.`}
        </p>
        <button type="button" className="button button-primary" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </main>
  );
}
