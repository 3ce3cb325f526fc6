import type * as z from 'zod';
import type { SavedModel } from './format.ts';
import type * as v1 from './version-1.ts';

/** A version 1 file as version 2 would have written it. */
export function fromVersion1(saved: z.output<typeof v1.schema>): SavedModel {
  const variables = saved.encoding.variables.map(({ degree, ...rest }) => ({
    ...rest,
    ...(degree !== undefined && { width: degree }),
  }));
  const { where } = saved.options;
  return {
    ...saved,
    version: 2,
    ...(where !== undefined && { filter: { where, excluded: null, undecided: null } }),
    encoding: { ...saved.encoding, variables, groups: [] },
  };
}
