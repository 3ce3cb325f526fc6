import * as z from 'zod';
import { fitOptions } from '../../fit/options.ts';
import { looOptions } from '../loo/options.ts';

export const compareOptions = z.strictObject({ ...fitOptions.shape, ...looOptions.shape });

export type CompareOptions = z.input<typeof compareOptions>;
