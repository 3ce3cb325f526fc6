import { commonEncodings } from '@expit/core/internal';
import type { ReactNode } from 'react';
import { Select } from '../../ui/controls.tsx';
import type { Attempt, Opener } from './opener.ts';

/** Reads a file again, with its text in another encoding. */
export function EncodingChoice({ file, reading, open }: Attempt & Pick<Opener, 'open'>): ReactNode {
  return (
    <Select
      label="Encoding"
      options={['', ...commonEncodings.map(({ name }) => name)]}
      nameOf={(encoding) => commonEncodings.find(({ name }) => name === encoding)?.label ?? 'Automatic'}
      value={reading.encoding ?? ''}
      onChange={(encoding) => open(file, { ...reading, encoding: encoding || undefined })}
    />
  );
}
