import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { verdict } from '@expit/report';
import { useTask } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { checkOutputs, writeWhole } from '../../files/write-file.ts';
import { layoutBlock } from '../../layout/report.ts';
import { DIM, type Line, padEnd } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { heldOutPath, populationPath, type Subject } from '../choices.ts';
import { outputsOf } from '../outputs.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { layoutFailure, pointed } from '../shell/lines.ts';
import { around, binding, type Shown, titled, upDown, type View } from '../view.ts';
import { edit, type Field, fieldOf, layoutField } from './field.ts';
import { expandPath } from './paths.ts';

interface SaveProps {
  readonly shell: Shell;
  readonly subject: Subject;
  readonly shown: Shown | undefined;
}

/** What to save and where. It asks before it replaces a file, and never replaces the data. */
export function SaveDialog({ shell, subject, shown }: SaveProps): ReactNode {
  const { data } = subject;
  const outputs = outputsOf(subject, shown);
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState<Partial<Record<string, Field>>>({});
  const [isAsking, setAsking] = useState(false);
  const saving = useTask<'saved' | 'exists'>();
  const { label, stem, extension, writer } = outputs[chosen] ?? outputs[0];
  const field = typed[label] ?? fieldOf(`${data.example?.name ?? parse(data.source).name}-${stem}.${extension}`);
  const path = expandPath(field.text);

  const save = async (mayReplace: boolean): Promise<void> => {
    setAsking(false);
    const outcome = await saving.run(async (monitor) => {
      const write = writer(path);
      await checkOutputs([path], [data.source, heldOutPath(subject), populationPath(subject)]);
      if (!mayReplace && existsSync(path)) return 'exists';
      await writeWhole(path, await write(monitor));
      return 'saved';
    });
    setAsking(outcome === 'exists');
    if (outcome !== 'saved') return;
    shell.close();
    shell.notify([{ color: 'green', text: '✓ ' }, { text: `Saved the ${label.toLowerCase()} to ${visible(path)}` }]);
  };
  const question = `"${path}" already exists. Replace it? Press y for yes or n for no.`;
  const draw = (width: number): Line[] => [
    ...outputs.map(({ label, about }, i) =>
      pointed([{ text: padEnd(label, 14) }, { ...DIM, text: about }], i === chosen),
    ),
    [],
    [{ ...DIM, text: 'File  ' }, ...(isAsking ? [{ text: visible(field.text) }] : layoutField(field, width - 6))],
    [],
    ...(isAsking ? layoutBlock(verdict('warning', question), width) : []),
    ...(saving.problem ? layoutFailure(saving.problem, width) : []),
  ];
  const asking = [
    binding('y', 'replace it', () => save(true)),
    { ...binding('n', 'choose another name', () => setAsking(false)), keys: ['n', 'escape'] },
  ];
  const choosing: Pick<View, 'bindings' | 'type'> = {
    bindings: [
      binding('Enter', 'save', () => save(false)),
      upDown('what to save', (step) => setChosen(around(chosen + step, outputs.length))),
      binding('Esc', 'back', shell.close),
    ],
    type: (key) => setTyped({ ...typed, [label]: edit(field, key) }),
  };
  const busy = { bindings: [binding('Esc', 'cancel', saving.cancel)] };
  const view: View = {
    menu: titled('Save'),
    draw,
    ...(isAsking ? { bindings: asking } : saving.isRunning ? busy : choosing),
  };
  return (
    <Frame shell={saving.isRunning ? { ...shell, activity: { ...saving, label: 'Saving' } } : shell} view={view} />
  );
}
