'use client';

import type { ReactNode } from 'react';
import { useNavigate, useSearch } from '@/components/shell/navigation';
import { Select } from '@/components/ui/field';

interface PeriodMenuProps {
  value: string;
  options: [key: string, label: string][];
}

/** Always writes the period into the URL, so that a link to a report stays that report as the data grows. */
export function PeriodMenu({ value, options }: PeriodMenuProps): ReactNode {
  const navigate = useNavigate();
  const asked = useSearch().get('period');
  return (
    <Select
      aria-label="Period"
      className="min-h-8 w-auto max-w-full border-line-strong/60 py-0.5 sm:text-sm"
      value={options.find(([key]) => key === asked)?.[0] ?? value}
      onChange={({ target }) => navigate(`period=${target.value}`)}
    >
      {options.map(([key, label]) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </Select>
  );
}
