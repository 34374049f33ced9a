'use client';

import { useState, type ReactNode } from 'react';
import { VIEW_NAMES, type Offer, type ViewKind } from '@/lib/explore/view-kinds';
import { VIEW_ICONS } from './view-icons';

interface KindPickerProps {
  offers: Offer[];
  current?: ViewKind;
  onChoose: (kind: ViewKind) => void;
}

/** A view that doesn't fit stays in its place, and says why when pressed. */
export function KindPicker({ offers, current, onChoose }: KindPickerProps): ReactNode {
  const [pressed, setPressed] = useState<ViewKind>();
  const refused = offers.find(({ kind, whyNot }) => kind === pressed && whyNot);
  return (
    <div className="print:hidden">
      <div role="group" aria-label="View" className="kind-picker">
        {offers.map(({ kind, whyNot }) => {
          const Icon = VIEW_ICONS[kind];
          return (
            <button
              key={kind}
              type="button"
              aria-pressed={kind === current}
              aria-disabled={!!whyNot}
              title={whyNot}
              onBlur={() => setPressed(undefined)}
              onClick={() => (whyNot ? setPressed(kind) : onChoose(kind))}
            >
              <Icon size={18} aria-hidden />
              {VIEW_NAMES[kind]}
            </button>
          );
        })}
      </div>
      <p role="status" className="px-1 text-sm text-muted not-empty:mt-2">
        {refused && `“${VIEW_NAMES[refused.kind]}” does not fit here. ${refused.whyNot}`}
      </p>
    </div>
  );
}
