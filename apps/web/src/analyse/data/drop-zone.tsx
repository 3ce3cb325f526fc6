import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';

/** Takes a file that is dropped anywhere in the window. */
export function DropZone({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const [isOver, setIsOver] = useState(false);

  const handle = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) onFile(file);
  });

  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => handle(event), { signal: controller.signal });
    }
    return () => controller.abort();
  }, []);

  return (
    isOver &&
    createPortal(
      <div className="drop-zone">
        <h2>Drop to open</h2>
        <p>CSV, TSV, JSON, Excel, Parquet, Stata, SPSS or SAS transport. It is read here, and not uploaded.</p>
      </div>,
      document.body,
    )
  );
}
