import { expect, test } from 'vitest';
import { fit } from '../../fit/fit.ts';
import { compareOnCommonRows } from './common-rows.ts';

// Rows 3 to 10 are x = 1..8 in both u and v. The deviances are from R's glm.
const data = {
  u: [null, 5, 1, 2, 3, 4, 5, 6, 7, 8],
  v: [2, null, 1, 2, 3, 4, 5, 6, 7, 8],
  y: [1, 0, 0, 0, 1, 0, 1, 0, 1, 1],
};

test('refits each model to the common rows with its own settings', () => {
  const logit = fit('y ~ u', data, { method: 'mle' });
  const probit = fit('y ~ v', data, { method: 'mle', link: 'probit' });
  expect(compareOnCommonRows({ logit, probit }, data)).toMatchObject({
    n: 8,
    dropped: 2,
    models: [
      { name: 'probit', deviance: expect.closeTo(8.376296, 5) },
      { name: 'logit', deviance: expect.closeTo(8.449581, 5) },
    ],
  });
});

test('scores a posterior as quadrature does on the common rows', () => {
  const fits = [fit('y ~ u', data), fit('y ~ v', data, { link: 'probit' })];
  const logit = compareOnCommonRows(fits, data, { exact: true }).models.find(({ name }) => name === 'y ~ u');
  expect(logit).toMatchObject({ elpd: expect.closeTo(-6.452, 0.5) });
});

test('refuses models with no rows in common', () => {
  const fits = ['y == 1', 'y == 0'].map((where) => fit('y ~ 1', data, { where }));
  expect(() => compareOnCommonRows(fits, data)).toThrow('no rows in common');
});
