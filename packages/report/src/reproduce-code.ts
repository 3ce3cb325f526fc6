import { fitOptions } from '@expit/core/internal';
import { type Analysis, changedOptions, isScenario } from './reproduce.ts';

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (isScenario(value)) {
    const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : `[${literal(name)}]`);
    return `{ ${Object.entries(value)
      .map(([name, one]) => `${key(name)}: ${literal(one)}`)
      .join(', ')} }`;
  }
  if (typeof value !== 'string') return String(value);
  return `'${JSON.stringify(value)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => (found === '\\"' ? '"' : found === "'" ? "\\'" : found))}'`;
}

function argument(name: string, value: unknown): string {
  // Rows to score are named by their file, which the program must read.
  return name === 'heldOut' ? `await readData(await readFile(${literal(value)}))` : literal(value);
}

/** Options as a last argument, or nothing. */
function lastArgument(options: readonly (readonly [string, unknown])[]): string {
  return options.length > 0
    ? `, { ${options.map(([name, value]) => `${name}: ${argument(name, value)}`).join(', ')} }`
    : '';
}

/** `console.log` would show what is nested, such as each group's coefficients, as [Object]. */
const printed = (value: string): string => `console.dir(${value}, { depth: null });`;

/** The options that say how to read the file. */
const isForReading = ([name]: readonly [string, unknown]): boolean => ['sheet', 'encoding'].includes(name);

/** The library functions that an analysis calls, and its statements once it has `table`. */
function analysisCalls(
  { command, formulas }: Analysis,
  options: readonly (readonly [string, unknown])[],
): [string[], string[]] {
  const whole = (name: string, first: unknown): [string[], string[]] => [
    [name],
    [printed(`${name}(${literal(first)}, table${lastArgument(options)})`)],
  ];
  if (command === 'compare') return whole('compareFormulas', formulas);
  if (options.some(([name]) => name === 'by')) return whole('fitGroups', formulas[0]);
  // The data has the name `table` already.
  const result = command === 'table' ? 'ratioTable' : command === 'fit' ? 'summary' : command;
  const [forFit, forResult] = [true, false].map((isFit) =>
    options.filter(([name]) => Object.hasOwn(fitOptions.shape, name) === isFit),
  );
  return [
    ['fit', command === 'table' ? `table as ${result}` : result].sort(),
    [
      `const model = fit(${literal(formulas[0])}, table${lastArgument(forFit)});`,
      printed(`${result}(model${lastArgument(forResult)})`),
    ],
  ];
}

/**
 * A program for Node that gives the same result as an analysis.
 * @example
 * typeScriptCode({ command: 'loo', data: 'example:wells', formulas: ['switch ~ dist100'] });
 */
export function typeScriptCode(analysis: Analysis): string {
  const options = Object.entries(changedOptions(analysis));
  const [names, statements] = analysisCalls(
    analysis,
    options.filter((option) => !isForReading(option)),
  );
  const core = `import { ${names.join(', ')} } from '@expit/core';`;
  const example = /^example:(.*)/.exec(analysis.data)?.[1];
  const reading = lastArgument(options.filter(isForReading));
  const readsFile = !example || options.some(([name]) => name === 'heldOut');
  const start = [
    readsFile && "import { readFile } from 'node:fs/promises';",
    core,
    example && "import { loadExample } from '@expit/core/examples';",
    readsFile && "import { readData } from '@expit/core/read';",
    example
      ? `\nconst { table } = await loadExample(${literal(example)});`
      : `\nconst table = await readData(await readFile(${literal(analysis.data)})${reading});`,
  ];
  return `${[...start, ...statements].filter(Boolean).join('\n')}\n`;
}
