import type { ReactNode } from 'react';
import { ViewControl } from '@/components/filters/view-control';
import type { Control } from '@/lib/views/view';

export function SettingsCard({
  settings,
  children,
}: {
  settings: Control[];
  children?: ReactNode;
}): ReactNode {
  if (settings.length === 0 && !children) return null;
  return (
    <div
      role="group"
      aria-label="Settings"
      className="card grid grid-cols-2 content-start gap-3 p-4 sm:grid-cols-3 xl:grid-cols-1 print:hidden"
    >
      {settings.map((control) => (
        <label
          key={control.param}
          className="grid content-end gap-1 text-[0.8125rem] font-medium text-muted *:w-full"
        >
          {control.label}
          <ViewControl control={{ ...control, menu: true }} />
        </label>
      ))}
      {children && <p className="col-span-full text-[0.8125rem] text-muted">{children}</p>}
    </div>
  );
}
