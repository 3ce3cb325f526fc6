import { completeFormula, type Suggestion } from '@expit/report';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button, type Control } from '../../ui/controls.tsx';

const MOST_SUGGESTIONS = 8;

interface FormulaFieldProps extends Omit<Control<string>, 'label'> {
  readonly columns: readonly string[];
  /** The id of an error that is about the formula. */
  readonly errorId?: string;
  readonly onSubmit: () => void;
}

/** The combobox pattern of the WAI-ARIA Authoring Practices. Enter fits, unless a suggestion has been moved to. */
export function FormulaField({ value, onChange, columns, errorId, onSubmit }: FormulaFieldProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // The list is open while there is a cursor.
  const [cursor, setCursor] = useState<number | null>(null);
  const [active, setActive] = useState(-1);
  const { start, end, suggestions: all } = completeFormula(value, cursor ?? 0, cursor === null ? [] : columns);
  const suggestions = all.filter(({ text }) => text !== value.slice(start, end)).slice(0, MOST_SUGGESTIONS);
  const isOpen = suggestions.length > 0;

  function openAt(place: number | null): void {
    setCursor(place);
    setActive(-1);
  }

  function accept({ text }: Suggestion): void {
    flushSync(() => {
      onChange(value.slice(0, start) + text + value.slice(end));
      openAt(null);
    });
    input.current?.setSelectionRange(start + text.length, start + text.length);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, shiftKey, currentTarget } = event;
    const isPartial = isOpen && end > start && !all.some(({ text }) => text === value.slice(start, end));
    if (key === 'ArrowDown' && !isOpen) openAt(currentTarget.selectionStart);
    else if (key === 'ArrowDown') setActive((active + 1) % suggestions.length);
    else if (key === 'ArrowUp' && isOpen) setActive((active > 0 ? active : suggestions.length) - 1);
    else if ((key === 'Enter' || key === 'Tab') && suggestions[active]) accept(suggestions[active]);
    else if (key === 'Tab' && !shiftKey && isPartial) accept(suggestions[0]);
    else {
      if (['Enter', 'Escape', 'ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) openAt(null);
      return;
    }
    event.preventDefault();
  }

  return (
    <form
      className="formula"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <div className="formula-box">
        <label htmlFor={id} className="eyebrow">
          Formula
        </label>
        <input
          {...{ id, value, onKeyDown }}
          ref={input}
          role="combobox"
          placeholder="outcome ~ predictor + another"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-autocomplete="list"
          aria-expanded={isOpen}
          aria-controls={`${id}-list`}
          aria-activedescendant={suggestions[active] && `${id}-${active}`}
          aria-invalid={errorId !== undefined}
          aria-describedby={errorId}
          onBlur={() => openAt(null)}
          onClick={() => openAt(null)}
          onChange={({ target }) => {
            onChange(target.value);
            openAt(target.selectionStart);
          }}
        />
        <Button type="submit" look="primary">
          Fit
        </Button>
        <div id={`${id}-list`} className="suggestions" role="listbox" aria-label="Suggestions" hidden={!isOpen}>
          {suggestions.map((suggestion, i) => (
            <div
              key={suggestion.text}
              id={`${id}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              onMouseDown={(event) => {
                event.preventDefault();
                accept(suggestion);
              }}
            >
              <code>{suggestion.text}</code> <span className="note">{suggestion.kind}</span>
            </div>
          ))}
        </div>
      </div>
    </form>
  );
}
