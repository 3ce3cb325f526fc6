import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { csvPieces } from '@expit/core/internal';
import { verdict } from '@expit/report';
import { useTask } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { checkOutputs, writeWhole } from '../../files/write-file.ts';
import { layoutBlock } from '../../layout/report.ts';
import { DIM, type Line, padEnd } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import type { Output } from '../jobs.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { layoutFailure, pointed } from '../shell/lines.ts';
import { around, binding, titled, upDown, type View } from '../view.ts';
import { edit, type Field, fieldOf, layoutField } from './field.ts';
import { expandPath } from './paths.ts';

const OUTPUTS: readonly { output: Output; label: string; about: string; extension: string }[] = [
  { output: 'model', label: 'Model', about: 'JSON, for expit predict and loadModel', extension: 'json' },
  {
    output: 'predictions',
    label: 'Predictions',
    about: 'CSV: each data row, its probability and interval',
    extension: 'csv',
  },
  { output: 'draws', label: 'Draws', about: 'CSV: the posterior draws of each coefficient', extension: 'csv' },
];

/** What to save and where. It asks before it replaces a file, and never replaces the data. */
export function SaveDialog({ shell }: { readonly shell: Shell }): ReactNode {
  const { pool, data, current } = shell.session;
  const outputs = OUTPUTS.filter(({ output }) => output !== 'draws' || current?.fit.method === 'bayes');
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState<Partial<Record<Output, Field>>>({});
  const [isAsking, setAsking] = useState(false);
  const saving = useTask<'saved' | 'exists'>();
  if (!data || !current) return null;
  const { output, extension } = outputs[chosen];
  const field = typed[output] ?? fieldOf(`${data.example?.name ?? parse(data.source).name}-${output}.${extension}`);
  const path = expandPath(field.text);

  const save = async (mayReplace: boolean): Promise<void> => {
    setAsking(false);
    const outcome = await saving.run(async (monitor) => {
      await checkOutputs([path], [data.source]);
      if (!mayReplace && existsSync(path)) return 'exists';
      const made = await pool.runOwn('output', [output, current.fit, data.table], monitor);
      await writeWhole(path, typeof made === 'string' ? made : csvPieces(made));
      return 'saved';
    });
    setAsking(outcome === 'exists');
    if (outcome !== 'saved') return;
    shell.close();
    shell.notify([{ color: 'green', text: '✓ ' }, { text: `Saved the ${output} to ${visible(path)}` }]);
  };
  const question = `"${path}" already exists. Replace it? Press y for yes or n for no.`;
  const draw = (width: number): Line[] => [
    ...outputs.map(({ label, about }, i) =>
      pointed([{ text: padEnd(label, 13) }, { ...DIM, text: about }], i === chosen),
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
    type: (key) => setTyped({ ...typed, [output]: edit(field, key) }),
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
