'use client';

import { clsx } from 'clsx';
import {
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';

/** A wide drawing shrunk onto paper would have tiny labels, so it is redrawn at this width. */
const PAPER_WIDTH = 680;
/** A pie is narrower than this, and keeps its size. */
const NARROWEST_REDRAWN = 240;

interface ChartBoxProps extends Omit<ComponentProps<'div'>, 'children'> {
  height: number;
  narrowHeight?: number;
  children: (width: number) => ReactNode;
}

/** Holds a chart's place from the first paint, and draws it once, at the width that it has. */
export function ChartBox({
  height,
  narrowHeight = height,
  className,
  children,
  ...props
}: ChartBoxProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setWidth(Math.floor(element.getBoundingClientRect().width));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const fitPaper = (): void =>
      flushSync(() => setWidth((onScreen) => (onScreen > NARROWEST_REDRAWN ? PAPER_WIDTH : onScreen)));
    addEventListener('beforeprint', fitPaper);
    addEventListener('afterprint', measure);
    return () => {
      observer.disconnect();
      removeEventListener('beforeprint', fitPaper);
      removeEventListener('afterprint', measure);
    };
  }, []);
  const size: CSSProperties & Record<`--${string}`, string> = {
    '--height': `${height}px`,
    '--narrow-height': `${narrowHeight}px`,
  };
  return (
    <div className="@container">
      <div ref={box} className={clsx('chart-box', className)} style={size} {...props}>
        {width > 0 && children(width)}
      </div>
    </div>
  );
}
