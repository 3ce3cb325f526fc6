import type { ReactNode } from 'react';

const showModal = (dialog: HTMLDialogElement): (() => void) => {
  dialog.showModal();
  // Closing it, and not only removing it, gives the focus back.
  return () => dialog.close();
};

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: { title: string; onClose: () => void; children: ReactNode }): ReactNode {
  return (
    <dialog ref={showModal} className="card" aria-label={props.title} onCancel={props.onClose}>
      <div className="stack">
        <h2>{props.title}</h2>
        {props.children}
      </div>
    </dialog>
  );
}
