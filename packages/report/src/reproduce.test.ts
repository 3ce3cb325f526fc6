import { expect, test } from 'vitest';
import { commandLine, shellCommand, typeScriptCode } from './index.ts';

test('PowerShell gets each word as it stands', () => {
  const options = { where: 'sex == "f"\n', level: 0.9, event: '007', prior: 'normal(0,1)' };
  expect(shellCommand('fit', ['C:\\My data\\a.csv', 'y ~ `US$`'], options, 'powershell')).toBe(
    'expit fit "C:\\My data\\a.csv" "y ~ ``US`$``" --where "sex == `"f`"$([char]10)" --level 0.9 --event "007" --prior "normal(0,1)"',
  );
});

test('a scenario is one flag, with quotes around what holds a comma or an equals sign', () => {
  const to = { 'dose, mg': 2, arm: 'a=b' };
  expect(shellCommand('effects', [], { to })).toBe(`expit effects --to '"dose, mg"=2, arm="a=b"'`);
});

test('a table and tests are repeated with the options that they take', () => {
  const analysis = { data: 'example:birthwt', formulas: ['low ~ ns(age, 3)'] };
  const code = typeScriptCode({ ...analysis, command: 'table', options: { reference: { age: 25 } } });
  expect(code).toMatch(/import \{ fit, table as ratioTable \}.*ratioTable\(model, \{ reference: \{ age: 25 \} \}\)/s);
  expect(commandLine({ ...analysis, command: 'anova', options: { method: 'firth', level: 0.9, sheet: 2 } })).toBe(
    "expit anova example:birthwt 'low ~ ns(age, 3)' --method firth --sheet 2",
  );
});
