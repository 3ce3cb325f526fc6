import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inBench = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Holds the peers' environments and the workloads. */
export const cache = process.env.EXPIT_BENCH_CACHE ?? inBench('.cache');
const stanModels = ['logit', 'multilevel'];

/** One environment each, since their requirements conflict. */
const environments = {
  r: [
    'r-rstanarm',
    'r-posterior',
    'r-brglm2',
    'r-mass',
    'r-haven',
    'r-data.table',
    'r-lme4',
    'r-glmmtmb',
    'r-jsonlite',
    'r-survey',
  ],
  pymc: ['pymc', 'statsmodels', 'scikit-learn'],
  numpyro: ['numpyro'],
  cmdstan: ['cmdstan'],
};
type Environment = keyof typeof environments;

export const program = (environment: Environment, name: string): string => join(cache, environment, 'bin', name);

export function installPeers(): void {
  const micromamba = (...args: string[]): unknown => execFileSync('micromamba', args, { stdio: ['ignore', 2, 2] });
  for (const [name, packages] of Object.entries(environments)) {
    if (!existsSync(join(cache, name)))
      micromamba('create', '-y', '-q', '-p', join(cache, name), '-c', 'conda-forge', ...packages);
  }
  for (const name of stanModels) copyFileSync(inBench(`peers/${name}.stan`), join(cache, `${name}.stan`));
  // The packaged main program aligns its vectors for other instructions than these flags give, and so can crash.
  rmSync(program('cmdstan', 'cmdstan/src/cmdstan/main.o'), { force: true });
  const flags = ['CXXFLAGS_OPTIM=-O3 -march=native', 'STAN_CPP_OPTIMS=true', 'PRECOMPILED_HEADERS=false'];
  micromamba(
    'run',
    '-p',
    join(cache, 'cmdstan'),
    'make',
    '-s',
    '-C',
    program('cmdstan', 'cmdstan'),
    ...flags,
    ...stanModels.map((name) => join(cache, name)),
  );
}

export const arePeersInstalled = (): boolean => stanModels.every((name) => existsSync(join(cache, name)));

/** The folder of workloads for a seed, written on first use. */
export function workloadFolder(seed: number): string {
  const folder = join(cache, `workloads-${seed}`);
  if (!existsSync(join(folder, 'million.csv'))) {
    mkdirSync(folder, { recursive: true });
    execFileSync(program('r', 'Rscript'), [inBench('peers/workloads.R'), folder, `${seed}`]);
  }
  return folder;
}

/** Runs a program on one core and gives what it prints. */
export function onOneCore(command: string, ...args: string[]): string {
  // Where a machine sets them, the first two hold numpy to slow kernels and the third doubles the start-up of Node.
  const {
    OPENBLAS_CORETYPE: _type,
    OPENBLAS_L2_SIZE: _size,
    NODE_EXTRA_CA_CERTS: _certificates,
    ...inherited
  } = process.env;
  const PATH = `${program('pymc', '')}:${process.env.PATH}`;
  const env = {
    ...inherited,
    PATH,
    OMP_NUM_THREADS: '1',
    STAN_MODEL: join(cache, 'logit'),
    STAN_MULTILEVEL: join(cache, 'multilevel'),
    NUMPYRO_PYTHON: program('numpyro', 'python'),
    RSCRIPT: program('r', 'Rscript'),
  };
  return execFileSync('taskset', ['-c', '0', command, ...args], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1e8,
  });
}

export function jsonLines<Line>(text: string): Line[] {
  return text.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
}

export function runPeer<Line>(environment: Environment, script: string, ...args: string[]): Line[] {
  return jsonLines(onOneCore(program(environment, 'python'), inBench(`peers/${script}`), ...args));
}

/** Runs a task of `measure.ts` in a fresh process on one core. */
export function runExpit<Line>(task: string, path: string, options: object = {}): Line {
  return jsonLines<Line>(
    onOneCore(process.execPath, inBench('dist/measure.js'), task, path, JSON.stringify(options)),
  )[0];
}
