import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureText } from '../../test/fixtures.ts';
import { toTable } from '../data/to-table.ts';
import { ExpitError } from '../runtime/errors.ts';
import { formulaFunctions } from './expression/functions.ts';
import { encodeOutcome } from './outcome/outcome.ts';
import { prepareModel } from './prepare.ts';
import { encodeRows } from './terms/encode-rows.ts';
import { encodingSchema, outcomeSchema } from './terms/encoding-schema.ts';

const { data, cases } = JSON.parse(fixtureText('reference/formulas.json'));
const table = toTable({ ...data, arsenic: data.z, race: data.b.map((b) => (b === 'u' ? 'white' : 'black')) });
const formulas = cases.filter(({ file }) => !file).map(({ formula }) => formula);

/** The result, or the ExpitError. Any other error fails the test. */
function attempt(compute) {
  try {
    return compute();
  } catch (error) {
    if (error instanceof ExpitError) return error;
    throw error;
  }
}

test.each([
  ['y ~ x + x^2', 9, 'I(x^2)'],
  ['y ~ x*x', 5, 'I(x * x)'],
  ['y ~ x/100', 6, 'I(x/100)'],
  ['y ~ arsneic', 4, 'Did you mean "arsenic"'],
  ['y ~ dose', 4, '`dose mg`'],
  ['y ~ dose mg', 9, 'backticks'],
  ['y ~ "dose mg"', 4, '`dose mg`'],
  ['y ~ sqr(z)', 4, 'sqrt()'],
  ['y ~ x * (1 | a)', 11, 'in parentheses and added'],
  ['y ~ 1 + x || a', 10, 'in parentheses and added'],
  ['y ~ s(x)', 4, 'ns(x, 3)'],
  ['y ~ splines::ns(x)', 11, 'packages'],
  ['y ~ d$x', 5, 'name alone'],
  ['y = x', 2, '~'],
  ['~ x', 0, 'outcome'],
  ['y ~ x +', 7, 'ends too early'],
  ['y ~ log(x', 4, 'never closed'],
  ['y ~ x, z', 5, '+'],
  ['y ~ z + x > 0', 10, 'I(x > 3)'],
  ['y ~ !l + x', 4, 'I(!x)'],
  ['y ~ I(0 < x < 1)', 12, 'chained'],
  ['y ~ I(l and x > 0)', 8, '&'],
  ['y ~ I(m == NA)', 8, 'is.na'],
  ['y ~ I(race == white)', 14, 'quotes'],
  ['y ~ I(race == "White")', 14, 'Did you mean "white"'],
  ['y ~ factor(race, ref = "green")', 23, '"black", "white"'],
  ['y ~ log(a)', 8, 'categories'],
  ['y ~ numeric(a)', 12, 'text'],
  ['y ~ log(x)', 4, 'positive number'],
  ['y ~ sqrt(x)', 4, 'no finite value in row 6'],
  ['y ~ poly(k, 4)', 4, 'distinct'],
  ['y ~ x:offset(z)', 6, 'only be added'],
  ['y ~ x + y', 8, 'is the outcome'],
  ['y ~ 0', 4, 'nothing to estimate'],
  ['a ~ x', 0, '3 values'],
])('%s is refused at %i with a remedy', (source, position, remedy) => {
  expect(attempt(() => prepareModel(source, table))).toMatchObject({
    source,
    position,
    message: expect.stringContaining(remedy),
  });
});

const sumOf = (count) => Array.from({ length: count }, (_, i) => `I(x+${i})`).join('+');

test.each([
  ['length', `y ~ ${'x'.repeat(30_000)}`],
  ['parentheses', `y ~ ${'('.repeat(9000)}x${')'.repeat(9000)}`],
  ['signs', `y ~ I(${'-'.repeat(19_000)}x)`],
  ['a flat chain', `y ~ ${'x+'.repeat(9000)}x`],
  ['powers', `y ~ (${sumOf(60)})^1e9`],
  ['products', `y ~ ${sumOf(60).replaceAll(')+', ')*')}`],
  ['repeated products', `y ~ ${'(x+z+k+a+b+l+m+h+race)^9:'.repeat(700)}x`],
  ['coefficients', 'y ~ poly(z, 20):poly(x, 20):factor(k)'],
  ['a range', 'y ~ I(x %in% 1:1e12)'],
])('the limit on %s holds', (_, formula) => {
  expect(attempt(() => prepareModel(formula, table)).code).toBe('limit-exceeded');
});

test('formulas just inside the limits work', () => {
  expect(prepareModel(`y ~ ${sumOf(999)}`, table).encoding.columns).toHaveLength(1000);
  expect(prepareModel(`y ~ x${':z'.repeat(1090)}`, table).encoding.columns[1].name).toBe('x:z');
  const { encoding, dropped } = prepareModel(`y ~ ${'abs('.repeat(95)}m${'+x'.repeat(999)}${')'.repeat(95)}`, table);
  expect([dropped, encodeRows(encodingSchema.parse(encoding), table).complete.length]).toEqual([3, 33]);
});

const fragments = [
  ...'+-*/:^()~.,`"\'!&|=<>01 xyalmh\\',
  ...['%in%', '==', 'NA', 'Inf', 'TRUE', '1e308', '"p"', 'ref=', 'x=', '()', '__proto__'],
  ...formulaFunctions.map((name) => `${name}(`),
];
const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 3, 999), fc.constantFrom('', ...fragments));
const mutated = fc
  .tuple(fc.constantFrom(...formulas), fc.array(edit, { minLength: 1, maxLength: 2 }))
  .map(([start, edits]) =>
    edits.reduce((text, [seed, removed, inserted]) => {
      const at = seed % (text.length + 1);
      return text.slice(0, at) + inserted + text.slice(at + removed);
    }, start),
  );
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('x', 'z', 'k', 'a', 'l', 'm', 'h', 'y', '0', '2', 'NA', 'Inf', 'T', '"p"', '.', 'c(1, 2)', 'c()'),
    fc
      .tuple(fc.constantFrom('', ...formulaFunctions), fc.array(tie('expression'), { minLength: 1, maxLength: 3 }))
      .map(([name, args]) => `${name}(${args})`),
    fc
      .tuple(tie('expression'), fc.constantFrom(...'+-*/:^&|>', '==', '%in%', '%%'), tie('expression'))
      .map((parts) => parts.join(' ')),
  ),
}));
const generated = fc.oneof(
  expression.map((text) => `y ~ ${text}`),
  expression.map((text) => `${text} ~ z`),
);

test('any formula gives an ExpitError, or a finite model that codes its own rows again', () => {
  const property = fc.property(fc.oneof(mutated, generated), (formula) => {
    const model = attempt(() => prepareModel(formula, table));
    if (model instanceof ExpitError) return;
    const { frame, yes, no } = model;
    expect([...frame.variables, frame.offset ?? [], yes, no].every((values) => values.every(Number.isFinite))).toBe(
      true,
    );
    const saved = JSON.parse(JSON.stringify([model.encoding, model.outcome]));
    expect(encodeRows(encodingSchema.parse(saved[0]), model.table)).toEqual({ frame, complete: null, newGroups: [] });
    expect(encodeOutcome(outcomeSchema.parse(saved[1]), model.table)).toEqual({ yes, no });
    expect(prepareModel(model.formula, table).encoding).toEqual(model.encoding);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

test('a damaged encoding is refused, or gives an ExpitError, or gives finite values', () => {
  const { encoding } = prepareModel('y ~ poly(z, 2) * a + scale(x) + factor(k) + l + offset(m)', table);
  const damage = fc.oneof(fc.constantFrom(undefined, null, -1, 0, 2, 99, 1e308, [], {}, 'logical'), expression);
  const property = fc.property(fc.nat(), damage, (seed, replacement) => {
    const damaged = structuredClone(encoding);
    const slots = slotsOf(damaged);
    const [owner, key] = slots[seed % slots.length];
    owner[key] = replacement;
    const parsed = encodingSchema.safeParse(damaged);
    const coded = parsed.success && attempt(() => encodeRows(parsed.data, table));
    if (!coded.frame) return;
    const read = parsed.data.columns.flatMap(({ parts }) =>
      parts.map(({ variable }) => coded.frame.variables[variable]),
    );
    expect(read.every((values) => values.every(Number.isFinite))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
