import { expect, test } from 'vitest';
import { dataset } from '../../test/helpers.ts';
import * as expit from '../index.ts';

const { check, compareFormulas, fit, fitGroups, loadModel, loo, priorPredictive, saveModel, summary } = expit;
const biopsy = dataset('biopsy.csv');
const column = (name) => [...biopsy.columns.find((one) => one.name === name).values];
const options = { where: 'V6<5', draws: 50, chains: 2 };
const model = fit('class ~ V1', biopsy, options);

test.each(
  Object.entries({
    summary: () => summary(model),
    'saved model': () => summary(loadModel(saveModel(model))),
    loo: () => loo(model),
    check: () => check(model),
    compare: () => compareFormulas(['class ~ V1', 'class ~ V2'], biopsy, { where: options.where, method: 'mle' }),
    'fit by group': () => fitGroups('class ~ V1', biopsy, { ...options, by: 'V9' }),
    'prior predictive': () => priorPredictive('class ~ V1', biopsy, { where: options.where }),
  }),
)('the %s says what the filter excluded and could not decide', (_, result) => {
  const values = column('V6');
  const [excluded, undecided] = [(x) => x >= 5, Number.isNaN].map((holds) => values.filter(holds).length);
  expect(undecided).toBe(16);
  expect(result()).toMatchObject({ dropped: 0, filter: { where: 'V6 < 5', excluded, undecided } });
});
