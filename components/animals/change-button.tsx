'use client';

import type { ComponentProps, ReactNode } from 'react';
import { useNavigate } from '@/components/shell/navigation';

/** Lets a server component change the page's URL state. `change` is a query string. */
export function ChangeButton({ change, ...props }: { change: string } & ComponentProps<'button'>): ReactNode {
  const navigate = useNavigate();
  return <button type="button" onClick={() => navigate(change)} {...props} />;
}
