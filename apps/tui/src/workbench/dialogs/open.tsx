import { exampleNames } from '@expit/core/examples';
import type { Dataset } from '@expit/view/jobs';
import { type ReactNode, useMemo, useState } from 'react';
import { DIM, type Line } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { layoutFailure, pointed, windowStart } from '../shell/lines.ts';
import { binding, titled, upDown, type View, within } from '../view.ts';
import { edit, type Field, fieldOf, layoutField } from './field.ts';
import { expandPath, folderOf, intoFolder, isFolder, listFolder } from './paths.ts';

/** Files that are listed before anything is typed. Any file can be opened, whatever its name. */
const LIKELY = /(\/|\.(csv|tsv|txt|dat|json|jsonl|ndjson|xlsx|parquet|dta|z?sav|xpt|gz))$/i;

function matching(typed: string, entries: readonly string[]): string[] {
  const folder = folderOf(typed);
  const part = typed.slice(folder.length).toLowerCase();
  const nameOf = (path: string): string => path.slice(folder.length).toLowerCase();
  const shown = entries.filter(
    (path) => (part.startsWith('.') || !nameOf(path).startsWith('.')) && (part || LIKELY.test(path)),
  );
  const examples = folder ? [] : exampleNames.map((name) => `example:${name}`);
  const [files, folders] = [false, true].map((wanted) => shown.filter((path) => path.endsWith('/') === wanted));
  const rank = (path: string): number => (path === typed ? 0 : nameOf(path).startsWith(part) ? 1 : 2);
  return [...files, ...examples, ...folders]
    .filter((path) => nameOf(path).includes(part))
    .sort((a, b) => rank(a) - rank(b));
}

interface OpenProps {
  readonly shell: Shell;
  readonly onOpened: (data: Dataset) => void;
}

/** A path to type, over the files and examples that match it. */
export function OpenDialog({ shell, onOpened }: OpenProps): ReactNode {
  const { opening, open, models } = shell.session;
  const [field, setField] = useState(fieldOf(''));
  const [chosen, setChosen] = useState(0);
  /** Asked for once a workbook is chosen. */
  const [sheet, setSheet] = useState<Field | null>(null);
  const folder = folderOf(field.text);
  const entries = useMemo(() => listFolder(folder), [folder]);
  const matches = matching(field.text, entries);
  const path = matches[chosen] ?? field.text;

  function retype(next: Field, nextSheet: Field | null = null): void {
    setField(next);
    setSheet(nextSheet);
    setChosen(0);
    if (!opening.isRunning) opening.dismiss();
  }
  async function enter(): Promise<void> {
    if (isFolder(path)) return retype(fieldOf(intoFolder(path)));
    if (!sheet && /\.xlsx$/i.test(path)) return retype(fieldOf(path), fieldOf(''));
    // A dash alone would name standard input, which is the keyboard.
    const data = await open(expandPath(path).replace(/^-$/, './-'), { sheet: sheet?.text.trim() || undefined });
    if (data) onOpened(data);
  }
  function draw(width: number, height: number): Line[] {
    const loss =
      models.length > 1
        ? [[{ ...DIM, text: `Opening other data closes the ${models.length} models fitted to this.` }]]
        : [];
    const pathText = sheet
      ? [{ text: visible(path) }]
      : layoutField(field, width - 6, 'a text, JSON, xlsx, Parquet, Stata, SPSS or SAS transport file');
    const hint = 'a name or a number; Enter alone takes the first table';
    const top: Line[] = [
      [{ ...DIM, text: 'Path  ' }, ...pathText],
      ...(sheet ? [[{ ...DIM, text: 'Sheet ' }, ...layoutField(sheet, width - 6, hint)]] : []),
      ...(opening.problem ? layoutFailure(opening.problem, width) : loss),
      [],
    ];
    if (sheet) return top;
    const room = Math.max(1, height - top.length);
    const start = windowStart(chosen, matches.length, room);
    const rows = matches
      .slice(start, start + room)
      .map((match, i) => pointed([{ text: visible(match.slice(folder.length)) }], start + i === chosen));
    return [...top, ...rows];
  }
  const choosing = [
    upDown('choose', (step) => setChosen(within(chosen + step, 0, matches.length - 1))),
    binding('Tab', 'complete', () => retype(fieldOf(path))),
  ];
  const view: View = {
    menu: titled('Open data'),
    draw,
    bindings: [
      binding('Enter', 'open', enter),
      ...(sheet ? [] : choosing),
      binding('Esc', 'back', () => {
        opening.dismiss();
        if (opening.isRunning) return;
        if (sheet) setSheet(null);
        else shell.close();
      }),
    ],
    type: (key) => (sheet ? retype(field, edit(sheet, key)) : retype(edit(field, key))),
  };
  return <Frame shell={shell} view={view} />;
}
