import type { ReactNode } from 'react';

/** The stripes of a partial period. */
export function Hatch({ id }: { id: string }): ReactNode {
  return (
    <pattern id={id} width={5} height={5} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width={2.2} height={5} fill="var(--color-surface)" opacity={0.8} />
    </pattern>
  );
}
