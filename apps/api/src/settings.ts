import { ExpitError, type SizeLimits } from '@expit/core';
import { parseOptions } from '@expit/core/internal';
import * as z from 'zod';

const limit = (fallback: number): z.ZodDefault<z.ZodInt> => z.int().min(1).default(fallback);

/** The defaults fit a Worker's 128 MB and 30 s. The benchmark measures the largest requests that they admit. */
const limitOptions = z.strictObject({
  bodyBytes: limit(4_000_000),
  work: limit(4e10),
  ...({
    rows: limit(50_000),
    tableColumns: limit(500),
    tableCells: limit(500_000),
    tableTexts: limit(150_000),
    designColumns: limit(100),
    designCells: limit(1_000_000),
    drawCells: limit(250_000),
    groupLevels: limit(5_000),
    groupDrawCells: limit(1_400_000),
    savedGroupDraws: limit(600_000),
    groupFactorWork: limit(50_000_000),
    comparedModels: limit(8),
    groups: limit(50),
    refits: limit(1_000),
    simulatedValues: limit(100_000),
    studyValues: limit(2_000_000),
    retainedBytes: limit(8_000_000),
  } satisfies Partial<Record<keyof SizeLimits, unknown>>),
});

export type Limits = z.output<typeof limitOptions>;

/** The process's environment, or a Worker's variables and secrets, which need not be text. */
export type Environment = Readonly<Record<string, unknown>>;

export interface Settings {
  readonly token: string | undefined;
  readonly isPublic: boolean;
  readonly origins: readonly string[];
  readonly limits: Limits;
}

const wrongSetting = (message: string): ExpitError => new ExpitError('invalid-option', message);

function readLimits(given: unknown): Limits {
  try {
    return parseOptions(limitOptions, typeof given === 'string' ? JSON.parse(given || '{}') : given);
  } catch (error) {
    const cause = error instanceof ExpitError ? error.message : 'Write a JSON object, such as {"rows": 100000}.';
    throw wrongSetting(`EXPIT_LIMITS is not valid. ${cause}`);
  }
}

function readOrigin(text: string): string {
  if (text === '*') return text;
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin === 'null') throw wrongSetting('EXPIT_ORIGINS must list origins, such as https://example.org, or be *.');
  return origin;
}

export function readSettings(environment: Environment): Settings {
  const text = (name: string): string => String(environment[name] ?? '').trim();
  const [token, isPublic] = [text('EXPIT_TOKEN'), text('EXPIT_PUBLIC')];
  if (token && !/^[\x21-\x7e]+$/.test(token)) throw wrongSetting('EXPIT_TOKEN must be ASCII, with no spaces.');
  if (!['', 'true', 'false'].includes(isPublic)) throw wrongSetting('EXPIT_PUBLIC must be true or false.');
  return {
    token: token || undefined,
    isPublic: isPublic === 'true',
    origins: text('EXPIT_ORIGINS')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(readOrigin),
    limits: readLimits(environment.EXPIT_LIMITS),
  };
}
