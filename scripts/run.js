// Installs, builds and runs a task with nothing but Node and npm on the machine.
// Plain JavaScript, because it runs before anything is compiled.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [task, ...taskArguments] = process.argv.slice(2);

function exitOnFailure({ status, error }) {
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

// A path cannot hold a quote there, but a backslash at its end would escape the closing one.
const quotedForWindows = (word) => `"${word.replace(/\\+$/, '$&$&')}"`;

// Turbo finds pnpm only when pnpm launches it. Its output goes to standard error, so results can be piped.
function pnpm(...args) {
  const env = { ...process.env, EXPIT_BUILDING: '1', TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
  // On Windows npx is a batch file, which needs a shell, and Node then joins the arguments without quoting them.
  const shell = process.platform === 'win32';
  const words = ['-y', packageManager, ...args].map((word) => (shell ? quotedForWindows(word) : word));
  exitOnFailure(spawnSync('npx', words, { cwd: root, env, stdio: ['ignore', 2, 2], shell }));
}

const turbo = (...args) => pnpm('exec', 'turbo', 'run', ...args);

function launch(name, entry) {
  turbo('build', `--filter=${name}`, '--output-logs=errors-only');
  // npm moves to the package's folder; file arguments are relative to where the user typed the command.
  const options = { cwd: process.env.INIT_CWD, stdio: 'inherit' };
  exitOnFailure(spawnSync(process.execPath, [`${root}${entry}`, ...taskArguments], options));
}

const tasks = {
  build: () => turbo('build'),
  prepare: () => {
    turbo('build', '--filter=@expit/tui', '--output-logs=errors-only');
    return import('./copy-report.js');
  },
  pack: () => {
    turbo('build');
    const published = ['core', 'report', 'tui', 'api'].map((name) => `--filter=@expit/${name}`);
    pnpm(...published, 'pack', '--pack-destination', taskArguments[0] ?? `${root}tarballs`);
  },
  check: () => {
    pnpm('lint');
    turbo('typecheck');
  },
  test: () => turbo('test', '--concurrency=1'),
  start: () => launch('@expit/tui', 'apps/tui/dist/expit.js'),
  api: () => launch('@expit/api', 'apps/api/dist/expit-api.js'),
  web: () => {
    turbo('build', '--filter=@expit/web', '--output-logs=errors-only');
    pnpm('--filter=@expit/web', 'exec', 'vite', 'preview', ...taskArguments);
  },
  bench: () => {
    turbo('build', '--output-logs=errors-only');
    launch('@expit/bench', 'bench/dist/main.js');
  },
};

// `prepare` is what builds a package installed from git. The install below runs it too, and must not recurse.
if (task === 'prepare' && process.env.EXPIT_BUILDING) process.exit(0);
pnpm('install', '--frozen-lockfile', '--loglevel=error', '--config.confirm-modules-purge=false');
await tasks[task]();
