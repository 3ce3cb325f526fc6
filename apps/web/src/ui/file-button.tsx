import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from './controls.tsx';

interface FileButtonProps extends ComponentProps<typeof Button> {
  readonly onFile: (file: File) => void;
}

export function FileButton({ onFile, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} icon="upload" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or choosing the same file again, after it was edited, would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
