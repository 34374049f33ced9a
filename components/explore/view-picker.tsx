'use client';

import type { ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import type { Offer, ViewKind } from '@/lib/explore/view-kinds';
import { KindPicker } from './kind-picker';
import { GROUP_SETTINGS } from './question-builder';

export function ViewPicker({ offers, shown }: { offers: Offer[]; shown?: ViewKind }): ReactNode {
  const navigate = useNavigate();
  // The address runs ahead of the server's answer, so the choice shows at once.
  const asked = useSearch().get('view');
  const current =
    offers.find(({ kind, whyNot }) => kind === asked && kind !== 'figure' && !whyNot)?.kind ?? shown;
  return (
    <KindPicker
      offers={offers}
      current={current}
      onChoose={(kind) => navigate(kind === 'figure' ? `by=&${GROUP_SETTINGS}` : `view=${kind}`)}
    />
  );
}
