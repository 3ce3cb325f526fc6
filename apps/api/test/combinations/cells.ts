// Each kind of model, crossed with each method and link, on one seeded data set.
import { inverseLinks, type Problem, sum, uniforms } from './brute-force.ts';

const uniform = uniforms(2027);
const siteEffects = [-1.6, -1.2, -0.8, -0.4, 0, 0, 0.4, 0.8, 1.2, 1.6];

const people = Array.from({ length: 120 }, (_, i) => {
  const [treated, x, site] = [uniform() < 0.5, Math.floor(5 * uniform()) - 2, i % 10];
  const y = Number(uniform() < inverseLinks.logit(-0.4 + 0.8 * Number(treated) + 0.3 * x + siteEffects[site]));
  return {
    y,
    arm: treated ? 'b' : 'a',
    x,
    site,
    shift: (i % 3) / 4,
    w: 1 + (i % 4),
    ward: i % 7 < 4 ? 'east' : 'west',
  };
});

const tallies = ['a', 'b'].flatMap((arm) =>
  [-2, -1, 0, 1, 2].map((x) => {
    const own = people.filter((one) => one.arm === arm && one.x === x);
    const yes = sum(own.map(({ y }) => y));
    return { yes, no: own.length - yes, arm, x };
  }),
);

const kinds = {
  plain: { formula: 'y ~ arm + x' },
  counts: { formula: 'cbind(yes, no) ~ arm + x' },
  offset: { formula: 'y ~ arm + x + offset(shift)' },
  spline: { formula: 'y ~ arm + bs(x, degree = 1, knots = 0)' },
  groups: { formula: 'y ~ arm + x + (1 | site)' },
  design: { formula: 'y ~ arm + x', options: { samplingWeights: 'w', cluster: 'site' } },
  by: { formula: 'y ~ arm + x', options: { by: 'ward' } },
};

/** The same model as rows of numbers. With `by` it is that of the first subgroup. */
function problemOf(kind: string, method: string, link: Problem['link']): Problem {
  const meanWeight = sum(people.map(({ w }) => w)) / people.length;
  const rows = people
    .filter(({ ward }) => kind !== 'by' || ward === 'east')
    .map(({ y, arm, x, shift, w, site }) => ({
      y,
      // Another basis of the same curves, to which none of the fits is sensitive.
      x: [1, Number(arm === 'b'), x, ...(kind === 'spline' ? [Math.max(x, 0)] : [])],
      offset: kind === 'offset' ? shift : 0,
      weight: kind === 'design' ? w / meanWeight : 1,
      site,
    }));
  return { rows, link, hasGroups: kind === 'groups', isFirth: method === 'firth' };
}

export const cells = Object.entries(kinds).flatMap(([kind, { formula, options }]) =>
  ['bayes', 'mle', 'firth'].flatMap((method) =>
    Object.keys(inverseLinks).map((link) => ({
      kind,
      method,
      link,
      formula,
      data: kind === 'counts' ? tallies : people,
      people,
      options: { ...options, method, link, ...(method === 'bayes' && { prior: 'flat', priorIntercept: 'flat' }) },
      problem: problemOf(kind, method, link),
    })),
  ),
);

export type Cell = (typeof cells)[number];

/** Why a command must refuse a cell, if it must. */
export function refusal({ kind, method, link }: Cell, command: string): RegExp | null {
  const reasons = [
    kind === 'by' && command !== 'fit' && /\bby\b/,
    command === 'anova' && method === 'bayes' && /posterior has no tests|method|prior/,
    command === 'table' && link !== 'logit' && /logit/,
    method === 'firth' && link !== 'logit' && /firth is for the logit link/,
    method === 'firth' && kind === 'groups' && /firth takes no group terms/,
    method !== 'mle' && kind === 'design' && /are for the method mle/,
  ].filter(Boolean);
  return reasons.length > 0 ? new RegExp(reasons.map(({ source }) => source).join('|')) : null;
}
