// This file is all that `expit --help` loads. A command brings its flags and its code when it is named.
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { visible } from '../layout/visible.ts';
import { addReadingFlags } from './reading-flags.ts';

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ define(command: Command, args: readonly string[]): void }>;
}

const commands: Readonly<Record<string, Entry>> = {
  describe: {
    summary: "Show each column's type, missing count and range",
    load: () => import('../commands/describe.ts'),
  },
  fit: { summary: 'Fit a model and show its coefficients', load: () => import('../commands/fit.ts') },
  table: { summary: 'Tabulate counts, and crude and adjusted odds ratios', load: () => import('../commands/table.ts') },
  anova: { summary: 'Test each term of a model', load: () => import('../commands/anova.ts') },
  loo: { summary: 'Score a model by cross-validation', load: () => import('../commands/loo.ts') },
  compare: { summary: 'Rank models by how well they predict', load: () => import('../commands/compare.ts') },
  effects: {
    summary: 'Say what each predictor means, in probabilities and odds',
    load: () => import('../commands/effects.ts'),
  },
  predict: {
    summary: 'Predict from a saved model, for rows, a grid or two scenarios',
    load: () => import('../commands/predict.ts'),
  },
  check: { summary: "Show a model's scores, calibration and residuals", load: () => import('../commands/check.ts') },
  plot: { summary: 'Draw a plot', load: () => import('../commands/plot.ts') },
  report: { summary: 'Write a whole analysis as an HTML or Word report', load: () => import('../commands/report.ts') },
  simulate: {
    summary: 'Simulate data, a repeated study, or draws from a prior',
    load: () => import('../commands/simulate.ts'),
  },
  examples: { summary: 'List the bundled data sets, with credits', load: () => import('../commands/examples.ts') },
};

const EPILOGUE = `
DATA is a text, JSON, xlsx, Parquet, Stata, SPSS or SAS transport file, - for
standard input, or a bundled data set such as example:wells.

With no command, expit opens DATA or the wells example in a full-screen
workbench. Away from a terminal it describes DATA, or analyses the example.

Examples:
  expit describe example:wells
  expit fit example:wells 'switch ~ dist100 + arsenic'
  expit compare example:wells 'switch ~ dist100' 'switch ~ dist100 + arsenic'
  expit fit --help`;

/** Commander's message for a wrong call, which may quote the user's own words. */
function explain(text: string): string {
  const hint = text.includes('too many arguments') ? "A formula goes in quotes, as 'y ~ x'.\n" : '';
  return text.split('\n').map(visible).join('\n') + hint;
}

async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('expit')
    .description('Bayesian and classical logistic regression')
    .usage('[command] [DATA] [options]')
    .version(manifest.version, '-V, --version', 'Show the version')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand('help [command]', "Show a command's help")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text, write) => write(explain(text)) })
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText('after', EPILOGUE);
  const named = args[0] === 'help' ? args[1] : args[0];
  for (const [name, { summary, load }] of Object.entries(commands)) {
    const command = program.command(name).description(summary);
    if (name === named) (await load()).define(command, args);
  }
  // Set last, so that the commands do not inherit it.
  addReadingFlags(program);
  program.argument('[DATA]').allowExcessArguments().showHelpAfterError('See expit --help.');
  return program.action(async (data?: string) => {
    if (program.args.length > 1)
      program.error(`error: "${data}" is not a command. The commands are ${Object.keys(commands).join(', ')}.`);
    const isInteractive = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb' && data !== '-';
    if (isInteractive)
      await (await import('../workbench/start.tsx')).startWorkbench(data ?? 'example:wells', program.opts());
    else await (await import('../commands/open.ts')).open(data, program.opts());
  });
}

/** Runs one command line. The exit status is 1 for data or a model that cannot be used, and 2 for a wrong call. */
export async function runProgram(args: readonly string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen all that it wants.
    if (error.code === 'EPIPE') process.exit();
    console.error(`error: Cannot write the output: ${error.message}.`);
    process.exit(1);
  });
  try {
    await (await buildProgram(args)).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else process.exitCode = (await import('./failure.ts')).showFailure(error);
  }
}
