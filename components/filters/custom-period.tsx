'use client';

import { useState, type ReactNode } from 'react';
import { useNavigate } from '@/components/shell/navigation';
import { Button } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';

const LAST_DAY = '9999-12-31';

export function CustomPeriod(props: { from: string; to: string; onDone: () => void }): ReactNode {
  const navigate = useNavigate();
  const [from, setFrom] = useState(props.from);
  const [to, setTo] = useState(props.to);
  return (
    <form
      className="flex flex-wrap items-end gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(`from=${from}&to=${to}`);
        props.onDone();
      }}
    >
      <Field label="From">
        <Input type="date" value={from} max={LAST_DAY} onChange={({ target }) => setFrom(target.value)} />
      </Field>
      <Field label="To">
        <Input
          type="date"
          value={to}
          min={from}
          max={LAST_DAY}
          onChange={({ target }) => setTo(target.value)}
        />
      </Field>
      <Button type="submit" variant="primary">
        Apply
      </Button>
    </form>
  );
}
