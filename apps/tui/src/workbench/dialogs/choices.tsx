import type { ReactNode } from 'react';
import { type ChoiceName, choiceForms, type Subject } from '../choices.ts';
import { optionsOf, type Texts } from '../forms.ts';
import type { Shell } from '../shell/frame.tsx';
import { FormDialog } from './form.tsx';

interface ChoicesProps {
  readonly shell: Shell;
  readonly subject: Subject;
  readonly name: ChoiceName;
}

/** The options of the result that is on screen. */
export function ChoicesDialog({ shell, subject, name }: ChoicesProps): ReactNode {
  const { title, schema, settings } = choiceForms[name];
  function apply(texts: Texts): void {
    optionsOf(schema, texts);
    subject.choose(name, texts);
    shell.close();
  }
  const form = { title, settings: () => settings(subject) };
  return <FormDialog shell={shell} form={form} initial={subject.choices[name] ?? {}} verb="show" onEnter={apply} />;
}
