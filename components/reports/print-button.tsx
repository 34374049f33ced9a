'use client';

import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

export function PrintButton(): ReactNode {
  return (
    <Button small onClick={() => window.print()}>
      <Printer size={16} aria-hidden />
      Print
    </Button>
  );
}
