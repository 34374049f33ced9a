'use client';

import {
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react';

interface ChartBoxProps extends Omit<ComponentProps<'div'>, 'children'> {
  height: number;
  narrowHeight?: number;
  children: (width: number) => ReactNode;
}

/** Holds a chart's place from the first paint, and draws it once, at the width that it has. */
export function ChartBox({ height, narrowHeight = height, children, ...props }: ChartBoxProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setWidth(Math.floor(element.getBoundingClientRect().width));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const size: CSSProperties & Record<`--${string}`, string> = {
    '--height': `${height}px`,
    '--narrow-height': `${narrowHeight}px`,
  };
  return (
    <div className="@container">
      <div ref={box} className="chart-box" style={size} {...props}>
        {width > 0 && children(width)}
      </div>
    </div>
  );
}
