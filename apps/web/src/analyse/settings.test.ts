import { expect, test } from 'vitest';
import { optionsOf, settingsKey, withOption } from './settings.ts';

test('turns the text of the form into options of the right types, without defaults', () => {
  const settings = {
    formula: '',
    link: 'logit',
    chains: '2',
    center: 'false',
    where: ' ',
    prior: 'flat; x=normal(0, 1);',
  };
  expect(optionsOf(settings)).toEqual({ chains: 2, center: false, prior: ['flat', 'x=normal(0, 1)'] });
});

test('ignores what the method has no use for', () => {
  const settings = { formula: 'y ~ x', method: 'mle' };
  expect(settingsKey({ ...settings, prior: 'flat', draws: '50' })).toBe(settingsKey(settings));
});

test('a design brings its method, and stays when another is chosen, so that the fit is refused', () => {
  const designed = withOption({ formula: 'y ~ x', method: 'firth', interval: 'profile' }, 'cluster', 'site');
  expect(optionsOf(designed)).toEqual({ cluster: 'site' });
  expect(optionsOf(withOption(designed, 'method', 'bayes'))).toEqual({ method: 'bayes', cluster: 'site' });
  expect(optionsOf(withOption(designed, 'cluster', ''))).toEqual({ method: 'mle' });
  expect(optionsOf({ formula: 'y ~ x', robust: 'false' })).toEqual({});
});
