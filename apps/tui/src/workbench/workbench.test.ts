import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { file, folder, json, near, shell } from '../../test/run.ts';
import { CLEAR, DOWN, ENTER, ESC, LEFT, RIGHT, UP, workbench } from '../../test/terminal.ts';
import { textWidth } from '../layout/text.ts';

const LEAVE = `${ESC}[?25h${ESC}[?1049l`;
const read = (name) => readFileSync(join(folder, name), 'utf8');

// With a dose, the rows have x = 1..8 and y = 0,0,1,0,1,0,1,1, for which R's slope is 0.594 (SE 0.432).
const CLINIC = `cured,dose mg,地域\n${[0, 0, 1, 0, 1, 0, 1, 1].map((y, i) => `${y ? 'yes' : 'no'},${i + 1},${i % 3 ? '東京' : '大阪'}\n`).join('')}yes,,大阪\n`;

/** Runs the commands that the workbench shows, just as they stand on its screen. */
async function reproduce({ press, rows }) {
  await press('c', /─ Command ─.* expit /);
  const lines = rows().slice(0, -2);
  const { status, stdout, stderr } = shell(
    `set -e\n${lines.slice(lines.findIndex((row) => row.startsWith(' expit '))).join('\n')}`,
  );
  expect(status, stderr).toBe(0);
  await press('c', '? help');
  return stdout;
}

test('wells: two models, compared, predicted from, saved and reproduced', async () => {
  const terminal = workbench();
  const { press, ended } = terminal;
  await press('', 'switch = 1', '3,020 used', 'Sampling converged', 'percentage points lower');
  await press(`f + ars\t${ENTER}`, /arsenic 0\.4[56]/);
  await press(RIGHT, '[Odds ratios]', /arsenic 1\.5[89]/);
  // R's loo gives -1968.5 and a difference of 71.5, and its glm gives 0.393 and 0.507 for the two scenarios.
  await press('5', /arsenic -1968\.\d/, / -7[12]\.\d /, 'clearly better');
  await press(
    `4${ENTER}1${ENTER}${DOWN}${ENTER}1${ENTER}p${ENTER}2${ENTER}`,
    /Pinned 0\.39/,
    /Now 0\.5[01]/,
    /is 11\.\d+ percentage points higher/,
  );
  expect(await reproduce(terminal)).toMatch(/11\.\d+\s+percentage\s+points\s+higher/);
  await press(`rpp${UP}${RIGHT}${RIGHT}`, /Pinned 0\.58\d\d /, /Now 0\.53\d /);
  const [pinnedBar, presentBar] = terminal.rows().filter((row) => row.includes('0├'));
  expect(presentBar.indexOf('0├')).toBe(pinnedBar.indexOf('0├'));
  await press(`s${ENTER}`, 'Saved the model to wells-model.json');
  near(json('predict', 'wells-model.json', '--row', 'dist100=1, arsenic=2').predictions[0].estimate, 0.507, 0.01);
  await press('q');
  expect(await ended()).toMatchObject({ status: 0, stderr: '', isRestored: true });
});

test('a file with factors and missing values: picking, an error, common rows, a filter', async () => {
  const terminal = workbench([file('clinic.csv', CLINIC)]);
  const { press, rows } = terminal;
  await press('', '9 rows, 3 columns', /dose mg numeric 1 /);
  await press(`y${DOWN} m${RIGHT}${ENTER}2`, 'cured = yes', '8 used, 1 dropped', /`dose mg` 0\.59 0\.43/);
  await press(`f${CLEAR}cured ~ 地域 + dse${ENTER}`, 'no column "dse"', 'Enter fit', /`dose mg` 0\.59/);
  const [, formula, caret] = rows();
  expect(caret.indexOf('^')).toBe(textWidth(formula.slice(0, formula.indexOf('dse'))));
  await press(`\x0b\x7f\x7f\x7f${ENTER}`, '地域[東京]', '9 used');
  await press('5', 'best first', 'Rows 8 used, 1 dropped', /cured ~ `dose mg` 12\.4/);
  expect(await reproduce(terminal)).toMatch(/`dose mg` +12\.4/);
  await press(`1/\`dose mg\` > 2${ENTER}`, '6 of 9 rows pass the filter', '6 used');
  expect(await reproduce(terminal)).toContain('6 rows');
  await press(`f${UP}`, 'Formula cured ~ 地域 + dse');
});

test('separated data: the MLE is refused, and nothing is lost', async () => {
  const { press } = workbench(['example:endometrial']);
  await press('', 'Sampling converged');
  await press(`f${UP}${ENTER}`, 'the prior sets the size');
  await press(
    `m${RIGHT}${ENTER}`,
    'does not exist',
    'Formula HG ~ NV + PI + EH mle',
    /Showing HG ~ NV \+ PI \+ EH \(bayes/,
  );
  // Heinze and Schemper (2002) give 2.93.
  await press(`m${RIGHT}${ENTER}`, /NV 2\.9 /);
});

test('saving asks before it replaces a file, and never replaces the data', async () => {
  const { press } = workbench([file('own.csv', CLINIC)]);
  file('taken.csv', 'precious');
  await press('', 'Histogram');
  await press(`fcured ~ .${ENTER}`, 'Event');
  await press(`s${DOWN}${CLEAR}own.csv${ENTER}`, 'Cannot write');
  await press(`${CLEAR}taken.csv${ENTER}`, 'Replace it?');
  await press('n', 'Enter save');
  expect([read('taken.csv'), read('own.csv')]).toEqual(['precious', CLINIC]);
  await press(ENTER, 'Replace it?');
  await press('y', 'Saved the predictions');
  expect(read('taken.csv')).toMatch(/^cured,dose mg,地域,estimate,se,lower,upper\n(.*\n){9}$/);
});

test('draws every plot and lesson, and fits a window that changes size', async () => {
  const terminal = workbench(['example:birthwt'], { NO_COLOR: '1' });
  const { press, resize, rows, written, ended } = terminal;
  await press('', 'Sampling converged');
  await press('3', 'Outcomes, jittered');
  expect(await reproduce(terminal)).toContain('Outcomes, jittered');
  const plots = [
    'All chains',
    'Prior and posterior',
    'Chain 4',
    /\[Ranks\].*Chain/,
    'Perfect calibration',
    'Binned residuals',
    'Guessing',
    'Flag all',
    'Influence on',
    'Threshold',
    'Coefficient (log-odds)',
    'Odds ratio (95%)',
    'Difference in probability',
    'Press g',
  ];
  for (const plot of plots) await press(RIGHT, plot);
  await press(`gui${ENTER}`, 'by ui');
  expect(await reproduce(terminal)).toContain('by ui');
  await press(`6${UP}${LEFT}`, 'Steepness 1.25 Midpoint 1.40');
  await press('b', /Log-loss (\S+) Least possible \1/);
  await press('   ', 'Density of z');
  expect(await reproduce(terminal)).toContain('Density of z');
  await press(' ', 'Truth');
  resize(20, 14);
  await press('', 'Make the window');
  resize(50, 30);
  await press('2', '[Log-odds]', 'q quit');
  expect([rows()[0], rows()[29]]).toEqual([expect.stringContaining('[2 Model]'), expect.stringContaining('q quit')]);
  expect(Math.max(...rows().map(textWidth))).toBeLessThanOrEqual(50);
  expect(written.stdout).not.toMatch(/[[;]3\dm/);
  await press('q');
  expect((await ended()).isRestored).toBe(true);
});

test('Esc cancels a long fit, pasted text is never a command, and a signal restores the terminal', async () => {
  const { press, child, ended } = workbench();
  await press('', 'Sampling converged');
  await press(`${ESC}[200~q\nq${ESC}[201~m${UP}${UP}250000${UP}${UP}${RIGHT}${ENTER}`, /Sampling chains 1 .* 4 /);
  await press(ESC, 'Cancelled', /dist100 -0\.6/);
  child.kill('SIGTERM');
  expect((await ended()).isRestored).toBe(true);
});

test('Ctrl+Z hands the terminal back, and the screen is drawn again afterwards', async () => {
  const { press, written } = workbench();
  await press('', 'percentage points lower');
  await press('\x1a');
  await expect
    .poll(() => written.stdout.split(LEAVE)[1], { timeout: 30_000 })
    .toMatch(/\[\?1049h.*Sampling converged/s);
  await press('1', 'Histogram');
});

test('asks which sheet of a workbook to open', async () => {
  const { press } = workbench();
  const workbook = fileURLToPath(new URL('../../../../packages/core/test/files/birthwt.xlsx', import.meta.url));
  await press('', 'Sampling converged');
  await press(`o${workbook}${ENTER}Deaths${ENTER}`, 'no sheet "Deaths"', '"Births"');
  await press(`${CLEAR}Odd & ends${ENTER}`, 'Histogram');
  await press('c', "--sheet 'Odd & ends'");
  await press(`co${workbook}${ENTER}${ENTER}`, '189 rows');
});

test('a file that is not UTF-8 asks for its encoding, and codes for missing values refit the model', async () => {
  const text = `${CLINIC.replace('地域', 'town').replaceAll('東京', 'Zürich').replaceAll('大阪', 'Bern')}no,-99,Bern\n`;
  const terminal = workbench([file('latin.csv', Buffer.from(text, 'latin1'))]);
  const { press } = terminal;
  await press('', 'not UTF-8', '[automatic]');
  await press(RIGHT + ENTER, 'Zürich (5)');
  await press(`y${DOWN} m${RIGHT}${ENTER}2`, '9 used');
  await press(`1e-99${ENTER}`, '8 used, 2 dropped', 'Histogram');
  await press('2', /`dose mg` 0\.59 0\.43/);
  expect(await reproduce(terminal)).toMatch(/`dose mg` +0\.59/);
});

test('comparisons, averages and thresholds follow their options, and are saved as they are shown', async () => {
  const rows = ['a,1,10', 'a,0,40', 'b,1,20', 'b,0,30'];
  const terminal = workbench([file('arms.csv', `arm,y,n\n${rows.join('\n')}\n`)]);
  const { press } = terminal;
  file('people.csv', 'arm,count\na,1\nb,3\n');
  await press('', 'Histogram');
  await press(`m${RIGHT}${DOWN.repeat(3)}n${ENTER}fy ~ arm${ENTER}`, 'weights n', 'arm[b]');
  // The shares are 0.2 and 0.4.
  await press(`${RIGHT}${RIGHT}e${RIGHT}${DOWN}${DOWN}arm${ENTER}`, "Write it as 'age=40");
  await press(`=a${DOWN}arm=b${ENTER}`, '[Probability]', / 2\.00? /);
  expect(await reproduce(terminal)).toMatch(/ 2\.00? /);
  await press(`s${UP}${CLEAR}ratio.pdf${ENTER}`, 'the extension chooses');
  await press(`${CLEAR}ratio.md${ENTER}`, 'Saved the tables');
  expect(read('ratio.md')).toMatch(/\| +2\.00? \|/);
  await press(`${RIGHT.repeat(3)}`, '[Average]', / 0\.300 /);
  await press(`epeople.csv${DOWN}count${ENTER}`, / 0\.350 /);
  expect(await reproduce(terminal)).toMatch(/ 0\.350 /);
  await press(`${RIGHT}${RIGHT}`, '[Threshold]', 'True positives');
  await press(DOWN.repeat(20), 'Threshold 0.3 ', 'True positives 20 False positives 30');
  expect(await reproduce(terminal)).toMatch(/True positives +20/);
  await press(`s${UP}${UP}${ENTER}`, 'Saved the report to arms-report.html');
  expect(read('arms-report.html')).toContain('--weights n');
  await press('3', '[Curve]', 't table');
  await press('', /[⠁-⣿]/);
  await press(`s${UP}${ENTER}`, 'Saved the figure to arms-curve.png');
  expect(read('arms-curve.png').slice(1, 4)).toBe('PNG');
});

const dataFile = (name) => fileURLToPath(new URL(`../../../../packages/core/test/data/${name}.csv`, import.meta.url));

test('a grouping and a curve are added without typing, and a prediction is for a chosen group', async () => {
  const terminal = workbench([dataFile('cbpp')]);
  const { press } = terminal;
  await press('', 'Histogram');
  await press(`fcbind(incidence, size - incidence) ~ 1${ESC}`, '? help');
  await press(`g${DOWN.repeat(3)}~m${RIGHT}${ENTER}2`, 'ns(period, 3)', '(1 | herd)', 'Variation between groups');
  // Three degrees of freedom are one for each period, for which lme4's quadrature gives an sd of 0.648.
  await press(DOWN.repeat(5), /sd\(\(Intercept\) \| herd\) 0\.65 /);
  await press(RIGHT.repeat(4), '[Tests]', 'Type II');
  expect(await reproduce(terminal)).toContain('Type II');
  await press(RIGHT, '[Groups]', 'How far each');
  await press(`4e${RIGHT}${ENTER}`, 'What if… in herd 1');
  const [, shown] = /Now (0\.\d+) \(/.exec(terminal.screen());
  expect(await reproduce(terminal)).toContain(` ${shown} `);
  await press(`3${LEFT}`, 'Pooling of');
  expect(await reproduce(terminal)).toContain('Pooling of');
});

test("a design is chosen from lists, and gives the survey package's errors", async () => {
  const terminal = workbench([dataFile('apistrat')]);
  const { press } = terminal;
  await press('', 'Histogram');
  await press(
    `m${RIGHT}${DOWN.repeat(4)}p${DOWN}${DOWN}st${ENTER}fsch.wide ~ ell + meals + mobility${ENTER}`,
    /mobility 0\.061 0\.033 /,
  );
  expect(await reproduce(terminal)).toMatch(/194\s+degrees/);
  await press(`m${LEFT}${ENTER}`, 'Sampling converged');
});

test('data that cannot be opened ends it with the reason', async () => {
  const { status, isRestored, stderr } = await workbench(['absent.csv']).ended();
  expect({ status, isRestored }).toEqual({ status: 1, isRestored: true });
  expect(stderr).toContain('no such file');
});
