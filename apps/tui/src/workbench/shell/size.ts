import { useStdout } from 'ink';
import { useLayoutEffect, useState } from 'react';

export type Size = Pick<NodeJS.WriteStream, 'columns' | 'rows'>;

export function useSize(): Size {
  const { stdout: terminal } = useStdout();
  const measure = (): Size => ({ columns: terminal.columns, rows: terminal.rows });
  const [size, setSize] = useState(measure);
  useLayoutEffect(() => {
    const onResize = (): void => setSize(measure());
    terminal.on('resize', onResize);
    return () => void terminal.off('resize', onResize);
  }, [terminal]);
  return size;
}
