import { ExpitError } from '../runtime/errors.ts';
import { quoted } from './cells/cells.ts';
import { readCsv } from './csv/read-csv.ts';
import type { Table } from './table.ts';

export interface Example {
  readonly name: string;
  readonly title: string;
  readonly credit: string;
  /** Models worth fitting and comparing, simplest first. */
  readonly formulas: string[];
  readonly table: Table;
}

const examples = {
  wells: {
    title: 'Switching from unsafe wells in Bangladesh',
    credit: 'Gelman and Hill (2007), from the R package rstanarm; distances rounded to 1 mm',
    formulas: ['switch ~ dist100', 'switch ~ dist100 + arsenic'],
    load: () => import('#examples/wells'),
  },
  nes92: {
    title: 'Income and the 1992 US presidential vote',
    credit: 'American National Election Studies 1992; rebuilt from the counts in Gelman, Hill and Vehtari (2020)',
    formulas: ['rvote ~ income', 'rvote ~ factor(income)'],
    load: () => import('#examples/nes92'),
  },
  birthwt: {
    title: 'Risk factors for low birth weight',
    credit: 'Hosmer and Lemeshow (1989), from the R package MASS; race codes spelled out',
    formulas: ['low ~ lwt + race + smoke', 'low ~ age + lwt + race + smoke + ht + ui'],
    load: () => import('#examples/birthwt'),
  },
  endometrial: {
    title: 'Grade of endometrial cancer, with separation',
    credit: 'E. Asseryanis; Heinze and Schemper (2002), from the R package brglm2',
    formulas: ['HG ~ PI + EH', 'HG ~ NV + PI + EH'],
    load: () => import('#examples/endometrial'),
  },
  menarche: {
    title: 'Age at menarche in Warsaw, as counts',
    credit: 'Milicer and Szczotka (1966), from the R package MASS',
    formulas: ['cbind(Menarche, Total - Menarche) ~ Age', 'cbind(Menarche, Total - Menarche) ~ poly(Age, 3)'],
    load: () => import('#examples/menarche'),
  },
  biopsy: {
    title: 'Biopsies of breast tumours in Wisconsin',
    credit: 'Mangasarian and Wolberg (1990), from the R package MASS; identifier dropped',
    formulas: ['class ~ V1 + V3 + V6', 'class ~ .'],
    load: () => import('#examples/biopsy'),
  },
  contraception: {
    title: 'Contraception in 60 districts of Bangladesh',
    credit: 'Bangladesh Fertility Survey 1989; Huq and Cleland (1990), from the R package mlmRev; age is centred',
    formulas: [
      'use ~ urban + age + I(age^2) + (1 | district)',
      'use ~ urban + age + I(age^2) + (1 + urban | district)',
    ],
    load: () => import('#examples/contraception'),
  },
  election88: {
    title: 'Polls of the 1988 US election, by state',
    credit: 'CBS News polls of 1988; Gelman and Hill (2007), from posteriordb',
    formulas: [
      'bush ~ black * female + (1 | state)',
      'bush ~ black * female + previous + (1 | age) + (1 | edu) + (1 | age:edu) + (1 | state) + (1 | region)',
    ],
    load: () => import('#examples/election88'),
  },
};

/**
 * The names that `loadExample` takes.
 * @example
 * exampleNames.includes('wells'); // true
 */
export const exampleNames: readonly string[] = Object.keys(examples);

/**
 * A bundled data set, with its credit and some formulas to try. Its data is loaded on first use.
 * @example
 * const { table, formulas } = await loadExample('wells');
 * fit(formulas[0], table);
 */
export async function loadExample(name: string): Promise<Example> {
  if (!exampleNames.includes(name)) {
    const message = `There is no example ${quoted(String(name))}. Choose one of ${exampleNames.join(', ')}.`;
    throw new ExpitError('invalid-option', message);
  }
  const { title, credit, formulas, load } = examples[name as keyof typeof examples];
  return { name, title, credit, formulas: [...formulas], table: readCsv((await load()).default) };
}
