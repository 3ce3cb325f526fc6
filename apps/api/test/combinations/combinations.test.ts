// In every cell the library is right by brute force or refuses with a reason, and the API and the commands do the same.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as expit from '@expit/core';
import { shellCommand } from '@expit/report';
import { report, reportHtml } from '@expit/report/files';
import { afterAll, describe, expect, test } from 'vitest';
import worker from '../../src/workerd.ts';
import * as brute from './brute-force.ts';
import { type Cell, cells, refusal } from './cells.ts';

const { sum } = brute;

function near(actual: number, expected: number, allowed: number, what: string) {
  expect(Math.abs(actual - expected), `${what}: ${actual} against ${expected}`).toBeLessThan(allowed);
}

function once<Value>(compute: (cell: Cell) => Value): (cell: Cell) => Value {
  const known = new Map();
  return (cell) => known.get(cell) ?? known.set(cell, compute(cell)).get(cell);
}

const fitOf = once(({ formula, data, options }) => expit.fit(formula, data, options));
const maximumOf = once(({ problem }) => brute.estimate(problem));
const posteriorOf = once(({ problem }) => brute.posterior(problem, problem.hasGroups ? 500 : 2000));
const isBayes = ({ method }: Cell) => method === 'bayes';

/** A quantity's posterior mean, or its value at the maximum. */
const expected = (cell: Cell, quantity) =>
  isBayes(cell) ? posteriorOf(cell).mean(quantity) : quantity(maximumOf(cell));

/** Monte Carlo error, on both sides, is about 0.03 of a posterior sd. */
const allowed = (cell: Cell, se: number) => se * (isBayes(cell) ? 0.12 : 0.002);

const weighted = ({ problem: { rows } }: Cell, values: number[]) =>
  sum(rows.map(({ weight }, i) => weight * values[i])) / rows.length;

/** Each row's probability. Those in their own groups are the library's, since `predict` is checked for typical ones. */
function probabilities(cell: Cell, arm?: string): number[] {
  const { problem, people } = cell;
  if (problem.hasGroups) {
    const rows = people.map((one) => ({ ...one, arm: arm ?? one.arm }));
    return expit.predict(fitOf(cell), rows).predictions.map(({ estimate }) => estimate);
  }
  const known = {};
  return problem.rows
    .map((row) => (arm ? { ...row, x: row.x.with(1, Number(arm === 'b')) } : row))
    .map((row) => (known[`${row.x} ${row.offset}`] ??= expected(cell, (at) => brute.probability(problem, row, at))));
}

const brierOf = once((cell) =>
  weighted(
    cell,
    probabilities(cell).map((p, i) => (p - cell.problem.rows[i].y) ** 2),
  ),
);

/** A classical fit with groups or a design is refitted without each site, and any other without each row. */
const leavesSites = ({ kind, method }: Cell) => method === 'mle' && (kind === 'groups' || kind === 'design');

const elpdOf = once((cell) => {
  if (isBayes(cell)) return posteriorOf(cell).elpd;
  const { problem } = cell;
  const unitOf = (row, i) => (leavesSites(cell) ? row.site : i);
  const units = [...new Set(problem.rows.map(unitOf))];
  return sum(
    units.flatMap((unit) => {
      const [left, rows] = [true, false].map((isOut) =>
        problem.rows.filter((row, i) => (unitOf(row, i) === unit) === isOut),
      );
      const at = brute.estimate({ ...problem, rows }, maximumOf(cell));
      return left.map((row) => row.weight * Math.log(brute.newDensity(problem, row, at)));
    }),
  );
});

const withoutArm = ({ formula }: Cell) => formula.replace('arm + ', '');
const leaving = (cell: Cell) => (leavesSites(cell) ? { holdOut: 'site' } : {});

interface Command {
  readonly options?: (cell: Cell) => object;
  readonly run: (cell: Cell, options: object) => object | string;
  readonly verify: (cell: Cell, result) => void;
}

const commands: Record<string, Command> = {
  fit: {
    run: (cell) =>
      cell.kind === 'by' ? expit.fitGroups(cell.formula, cell.data, cell.options) : expit.summary(fitOf(cell)),
    verify(cell, { coefficients: [, arm] }) {
      const { estimate, se } = arm.groups?.[0] ?? arm;
      const centre = expected(cell, (at) => at[1]);
      const spread = isBayes(cell)
        ? Math.sqrt(expected(cell, (at) => (at[1] - centre) ** 2))
        : brute.standardError(cell.problem, maximumOf(cell), cell.kind === 'design');
      near(estimate, centre, allowed(cell, spread), 'estimate');
      near(se, spread, allowed(cell, spread), 'standard error');
    },
  },
  predict: {
    options: ({ kind }) => (kind === 'groups' ? { groups: 'typical' } : {}),
    run: (cell, options) => expit.predict(fitOf(cell), cell.people, options),
    verify(cell, { predictions }) {
      for (const [i, row] of cell.problem.rows.slice(0, 12).entries()) {
        const p = expected(cell, (at) => brute.probability(cell.problem, row, at));
        near(predictions[i].estimate, p, allowed(cell, predictions[i].se), `row ${i}`);
      }
    },
  },
  effects: {
    run: (cell) => expit.effects(fitOf(cell)),
    verify(cell, { effects: [{ estimate, se }] }) {
      const [from, to] = ['a', 'b'].map((arm) => weighted(cell, probabilities(cell, arm)));
      near(estimate, to - from, allowed(cell, se), 'difference');
    },
  },
  check: {
    run: (cell) => expit.check(fitOf(cell)),
    verify: (cell, { brier }) => near(brier.model, brierOf(cell), isBayes(cell) ? 8e-4 : 1e-5, 'Brier score'),
  },
  loo: {
    options: leaving,
    run: (cell, options) => expit.loo(fitOf(cell), options),
    verify: (cell, { elpd }) => near(elpd, elpdOf(cell), isBayes(cell) ? 0.5 : 0.01, 'elpd'),
  },
  compare: {
    options: (cell) => (cell.kind === 'design' ? leaving(cell) : {}),
    run: (cell, options) =>
      expit.compareFormulas([cell.formula, withoutArm(cell)], cell.data, { ...cell.options, ...options }),
    verify(cell, { models, criterion }) {
      const [full, reduced] = [true, false].map((wanted) =>
        models.find(({ formula }) => formula.includes('arm') === wanted),
      );
      if (criterion !== 'aic') return commands.loo.verify(cell, full);
      const without = { ...cell.problem, rows: cell.problem.rows.map((row) => ({ ...row, x: row.x.toSpliced(1, 1) })) };
      const gain =
        brute.logLikelihood(cell.problem, maximumOf(cell)) - brute.logLikelihood(without, brute.estimate(without));
      near(reduced.aic - full.aic, 2 * gain - 2, 0.002, 'difference in AIC');
    },
  },
  anova: {
    run: (cell) => expit.anova(fitOf(cell)),
    verify(cell, { tests: [{ statistic }] }) {
      const [{ problem }, best] = [cell, maximumOf(cell)];
      const held = (rest) => brute.objective(problem, rest.toSpliced(1, 0, 0));
      const value =
        cell.kind === 'design'
          ? (best[1] / brute.standardError(problem, best, true)) ** 2
          : 2 * (brute.objective(problem, best) - held(brute.maximise(held, best.toSpliced(1, 1))));
      near(statistic, value, 0.002, 'statistic');
    },
  },
  table: {
    run: (cell) => expit.table(fitOf(cell)),
    verify(cell, { rows }) {
      const { crude, adjusted } = rows.find(({ level }) => level === 'b');
      const alone = { ...cell.problem, rows: cell.problem.rows.map((row) => ({ ...row, x: row.x.slice(0, 2) })) };
      // A posterior's ratio is its median, which here is near the mean of the logs.
      near(
        Math.log(adjusted.estimate),
        expected(cell, (at) => at[1]),
        allowed(cell, 0.45),
        'adjusted',
      );
      near(
        Math.log(crude.estimate),
        expected({ ...cell, problem: alone }, (at) => at[1]),
        allowed(cell, 0.45),
        'crude',
      );
    },
  },
  report: {
    run: ({ formula, data, options }) => reportHtml(report(formula, data, options)),
    verify: (cell, html) =>
      near(
        Number(/>Brier score<\/td><td[^>]*>([\d.]+)/.exec(html)[1]),
        brierOf(cell),
        isBayes(cell) ? 8e-4 : 6e-5,
        'Brier score',
      ),
  },
};

const optionsOf = (cell: Cell, name: string) => ({ ...cell.options, ...commands[name].options?.(cell) });
const formulasOf = (cell: Cell, name: string) =>
  name === 'compare' ? [cell.formula, withoutArm(cell)] : [cell.formula];

async function fromApi(cell: Cell, name: string) {
  const formulas = formulasOf(cell, name);
  const body = {
    ...(name === 'compare' ? { formulas } : { formula: cell.formula }),
    data: cell.data,
    ...(name === 'predict' && { newData: cell.people }),
    ...optionsOf(cell, name),
  };
  const init = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await worker.fetch(new Request(`http://localhost/v1/${name}`, init), { EXPIT_PUBLIC: true });
  if (!response.ok) throw new Error(`${response.status} ${(await response.json()).detail}`);
  return name === 'report' ? response.text() : response.json();
}

const bin = createRequire(import.meta.url).resolve('@expit/tui/dist/expit.js');
const folder = mkdtempSync(join(tmpdir(), 'expit-'));
afterAll(() => rmSync(folder, { recursive: true }));

function runCommand(line: string): Promise<string> {
  const env = { ...process.env, NODE: process.execPath, BIN: bin };
  return new Promise((resolve, reject) =>
    execFile(
      'bash',
      ['-c', `expit() { "$NODE" "$BIN" "$@"; }\n${line}`],
      { cwd: folder, env },
      (error, stdout, stderr) => (error ? reject(new Error(stderr.replace(/\s+/g, ' '))) : resolve(stdout)),
    ),
  );
}

async function fromCommand(cell: Cell, name: string) {
  for (const table of ['data', 'people'])
    writeFileSync(join(folder, `${table}.csv`), expit.writeCsv(expit.toTable(cell[table])));
  const operands = ['data.csv', ...formulasOf(cell, name)];
  if (name === 'report') {
    await runCommand(shellCommand(name, operands, { ...cell.options, output: 'report.html' }));
    return readFileSync(join(folder, 'report.html'), 'utf8');
  }
  if (name !== 'predict')
    return JSON.parse(await runCommand(shellCommand(name, operands, { ...optionsOf(cell, name), json: true })));
  await runCommand(shellCommand('fit', operands, { ...cell.options, save: 'model.json' }));
  return JSON.parse(
    await runCommand(
      shellCommand(name, ['model.json', 'people.csv'], { ...commands.predict.options(cell), json: true }),
    ),
  );
}

const asJson = (result) =>
  JSON.parse(JSON.stringify(result, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)));
const names = Object.keys(commands);

/** A process is slow to start, so each kind has each command once, in one of the cells that allow it. */
function isRunAsCommand(cell: Cell, name: string): boolean {
  const allowing = cells.filter((other) => other.kind === cell.kind && !refusal(other, name));
  return allowing[(3 * names.indexOf(name) + cell.kind.length) % allowing.length] === cell;
}

test.each([
  ['table', ['--link', 'probit'], /link/],
  ['fit', ['--method', 'bayes', '--robust'], /are for the method mle/],
  ['effects', ['--by', 'ward'], /--by/],
])('the command %s refuses %s', async (name, flags, reason) => {
  await expect(runCommand(`expit ${name} example:wells 'switch ~ arsenic' ${flags.join(' ')}`)).rejects.toThrow(reason);
});

describe.each(cells)('$kind, $method, $link', (cell) => {
  test.each(names)('%s', async (name) => {
    const { run, options, verify } = commands[name];
    const compute = () => run(cell, options?.(cell));
    const reason = refusal(cell, name);
    if (reason) {
      expect(compute).toThrow(expit.ExpitError);
      expect(compute).toThrow(reason);
      await expect(fromApi(cell, name)).rejects.toThrow(new RegExp(`^4\\d\\d .*(${reason.source})`));
      return;
    }
    const result = asJson(compute());
    verify(cell, result);
    expect(await fromApi(cell, name)).toEqual(result);
    if (isRunAsCommand(cell, name)) verify(cell, await fromCommand(cell, name));
  });
});
