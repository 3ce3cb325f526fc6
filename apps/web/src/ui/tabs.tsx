import { type KeyboardEvent, type ReactNode, useId } from 'react';
import type { Control } from './controls.tsx';

interface TabsProps extends Control<string> {
  readonly tabs: readonly { readonly id: string; readonly title: string }[];
  /** A control in front of the tabs. */
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

/** The tabs pattern of the WAI-ARIA Authoring Practices: one tab stop, and arrow keys within it. */
export function Tabs({ label, tabs, value, onChange, lead, children }: TabsProps): ReactNode {
  const prefix = useId();
  const current = tabs.findIndex(({ id }) => id === value);

  function move(event: KeyboardEvent): void {
    const place = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    const { id } = tabs[(place + tabs.length) % tabs.length];
    onChange(id);
    document.getElementById(prefix + id)?.focus();
  }

  return (
    <>
      <div className="tab-bar">
        {lead}
        <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
          {tabs.map(({ id, title }) => (
            <button
              key={id}
              id={prefix + id}
              type="button"
              role="tab"
              className="tab"
              aria-selected={id === value}
              aria-controls={`${prefix}-panel`}
              tabIndex={id === value ? 0 : -1}
              onClick={() => onChange(id)}
            >
              {title}
            </button>
          ))}
        </div>
      </div>
      <div className="stack panel" role="tabpanel" id={`${prefix}-panel`} aria-labelledby={prefix + value}>
        {children}
      </div>
    </>
  );
}
