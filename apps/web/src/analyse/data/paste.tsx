import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Store, useStore } from '../../shell/store.ts';
import { Button, Field, Switch } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PASTED } from './dataset.ts';
import { startsWithNames, withNames } from './pasted-cells.ts';

interface PasteProps {
  readonly onFile: (file: File) => void;
}

/** The text in the box, which is open while there is any. */
const pasted = new Store<string | null>(null);

export const startPasting = (): void => pasted.set('');
const close = (): void => pasted.set(null);

function PasteBox({ text, onFile }: PasteProps & { text: string }): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const hasNames = chosen ?? startsWithNames(text);

  function use(): void {
    onFile(new File([hasNames ? text : withNames(text)], PASTED));
    close();
  }

  return (
    <Dialog title="Paste data" onClose={close}>
      <Field label="Rows" hint="Cells copied from a spreadsheet, CSV or JSON.">
        {(attributes) => (
          <textarea
            {...attributes}
            rows={10}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={({ target }) => pasted.set(target.value)}
          />
        )}
      </Field>
      <Switch label="The first row names the columns" value={hasNames} onChange={setChosen} />
      <div className="row">
        <Button look="primary" disabled={text.trim() === ''} onClick={use}>
          Use this data
        </Button>
        <Button onClick={close}>Close</Button>
      </div>
    </Dialog>
  );
}

/** Opens on request, or with whatever is pasted on the page outside a field. */
export function PasteDialog({ onFile }: PasteProps): ReactNode {
  const text = useStore(pasted);

  const onPaste = useEffectEvent((event: ClipboardEvent): void => {
    const isInField = document.activeElement?.matches(
      'textarea, input:not([type=checkbox], [type=radio], [type=range])',
    );
    if (isInField || !event.clipboardData) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells too, so text comes first.
    const [cells, file] = [event.clipboardData.getData('text/plain'), event.clipboardData.files[0]];
    if (cells.includes('\n') || (cells && !file)) pasted.set(cells);
    else if (file) onFile(file);
  });

  useEffect(() => {
    const controller = new AbortController();
    addEventListener('paste', (event) => onPaste(event), controller);
    return () => controller.abort();
  }, []);

  return text !== null && <PasteBox {...{ text, onFile }} />;
}
