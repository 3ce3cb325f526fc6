import { plotEntries } from '@expit/report';
import { expect, test } from 'vitest';
import { file, json, output, shell } from '../../test/run.ts';
import { paint } from '../layout/paint.ts';
import { layoutPlot } from '../layout/plot/plot.ts';
import { textWidth } from '../layout/text.ts';
import { sources } from './plot.ts';

test.each(plotEntries().map(({ name, from }) => [name, sources[from]]))(
  "%s's example is drawn within any size",
  (name, { example }) => {
    const { stdout, stderr } = shell(`expit plot ${name} ${example.replaceAll('\n', ' ')} --json`);
    expect(stderr).toBe('');
    const plot = JSON.parse(stdout);
    for (const [width, height] of [
      [40, 22],
      [80, 16],
      [160, 48],
    ]) {
      const lines = layoutPlot(plot, { width, height }).map((line) => paint(line, false));
      // Named rows keep a line each, and scroll when they alone are more than there is room for.
      const rows = plot.y.categories?.length ?? 0;
      expect(lines.length - (rows > height ? rows : 0)).toBeLessThanOrEqual(height);
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
      expect(lines.join('\n')).toMatch(/[│┤].*[⠁-⣿●]/);
    }
  },
);

test('prints the table behind a plot', () => {
  expect(output('plot', 'loss', '--n', '5', '--csv')).toMatch(/^x,y,Probability,Log-loss,Squared error\n(.+\n){5}$/);
});

test('the coefficients of several formulas come from their common rows', () => {
  // Where z is known, x = 0 has 2 events in 6 rows and x = 1 has 4 in 6. The other rows would reverse that.
  const known = ['0,1', '0,1', '0,0', '0,0', '0,0', '0,0', '1,1', '1,1', '1,1', '1,1', '1,0', '1,0'];
  const lines = [...known.map((row, k) => `${row},${k % 3}`), ...Array(9).fill('0,1,')];
  const data = file('gaps.csv', `x,y,z\n${lines.join('\n')}\n`);
  const { marks, note } = json('plot', 'coefficients', data, 'y ~ x', 'y ~ x + z', '--method', 'mle');
  expect(marks.find(({ label }) => label === 'y ~ x').estimate[0]).toBeCloseTo(Math.log(4), 6);
  expect(note).toContain('12 rows');
});
