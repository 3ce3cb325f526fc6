import { commonEncodings, fitOptions } from '@expit/core/internal';
import type { Dataset } from '@expit/view/jobs';
import type { ReactNode } from 'react';
import { optionsOf, type Setting, settingOf, type Texts, textsOf } from '../forms.ts';
import type { Shell } from '../shell/frame.tsx';
import { FormDialog } from './form.tsx';

interface ReadingProps {
  readonly shell: Shell;
  /** The open data, or a file that could not be read. */
  readonly file: Pick<Dataset, 'source' | 'reading'> & Partial<Dataset>;
  readonly onOpened: (data: Dataset) => void;
  readonly onLeave: () => void;
}

/** How a file is read: its sheet, its encoding and its codes for missing values. */
export function ReadingDialog({ shell, file, onOpened, onLeave }: ReadingProps): ReactNode {
  const { open, opening } = shell.session;
  const { source, reading, table, example } = file;
  const workbook = table?.workbook;
  const missing = settingOf(fitOptions, 'missing', 'Missing codes', { fallback: 'none' });
  const encodings = [...new Set(['', reading.encoding ?? '', ...commonEncodings.map(({ name }) => name)])];

  function settings(texts: Texts): Setting[] {
    const help = commonEncodings.find(({ name }) => name === texts.encoding)?.label ?? 'How the file stores its text';
    const sheet = {
      name: 'sheet',
      label: 'Sheet',
      help: 'The sheet to read.',
      choices: workbook?.sheets,
      fallback: workbook?.sheet,
    };
    return [
      { ...missing, help: `${missing.help} Type them without quotes, and part several rules with semicolons.` },
      ...(workbook ? [sheet] : []),
      ...(workbook || example ? [] : [{ name: 'encoding', label: 'Encoding', help: `${help}.`, choices: encodings }]),
    ];
  }
  function apply({ sheet, encoding, missing }: Texts): void {
    const chosen = {
      sheet: sheet || undefined,
      encoding: encoding || undefined,
      missing: optionsOf(fitOptions, { missing }).missing,
    };
    void open(source, chosen).then((data) => data && onOpened(data));
  }
  return (
    <FormDialog
      shell={shell}
      form={{ title: 'How to read the data', settings }}
      initial={textsOf(reading)}
      start={table ? undefined : 'encoding'}
      verb="read again"
      problem={opening.problem}
      onEnter={apply}
      onLeave={onLeave}
    />
  );
}
