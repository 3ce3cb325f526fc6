// Runs the built API on loopback, under Node and under workerd, for the tests and the benchmark.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Miniflare } from 'miniflare';

const root = fileURLToPath(new URL('..', import.meta.url));
export const bin = join(root, 'dist/expit-api.js');

const COMPATIBILITY_DATE = '2026-04-26';
const configs = { api: 'wrangler.jsonc', example: 'example/wrangler.jsonc' };
type WorkerName = keyof typeof configs;
const bundleFolder = (name: WorkerName): string => join(root, 'build', name);

export interface Server {
  readonly url: string;
  stop(): Promise<unknown>;
}

/** Bundles a Worker as a deployment would, without the network. */
export async function bundle(name: WorkerName): Promise<void> {
  const env = {
    ...process.env,
    WRANGLER_SEND_METRICS: 'false',
    WRANGLER_SEND_ERROR_REPORTS: 'false',
    CLOUDFLARE_CF_FETCH_ENABLED: 'false',
    WRANGLER_HIDE_BANNER: 'true',
    WRANGLER_LOG_PATH: join(root, '.wrangler/logs'),
  };
  // Wrangler would leave an earlier kernel beside the new one.
  rmSync(bundleFolder(name), { recursive: true, force: true });
  const wrangler = join(root, 'node_modules/wrangler/bin/wrangler.js');
  const args = [wrangler, 'deploy', '--dry-run', '--config', configs[name], '--outdir', bundleFolder(name)];
  await promisify(execFile)(process.execPath, args, { cwd: root, env });
}

/** The files of a bundle that are uploaded, with its entry first. */
export function bundleFiles(name: WorkerName): string[] {
  const files = readdirSync(bundleFolder(name)).map((file) => join(bundleFolder(name), file));
  return ['.js', '.wasm'].flatMap((ending) => files.filter((file) => file.endsWith(ending)));
}

export async function startWorkerd(
  name: WorkerName,
  options: { bindings?: object; ratelimits?: object } = {},
): Promise<Server> {
  const miniflare = new Miniflare({
    ...options,
    modules: bundleFiles(name).map((path) => ({ path, type: path.endsWith('.js') ? 'ESModule' : 'CompiledWasm' })),
    modulesRoot: bundleFolder(name),
    compatibilityDate: COMPATIBILITY_DATE,
    cf: false,
    host: '127.0.0.1',
  });
  return { url: (await miniflare.ready).origin, stop: () => miniflare.dispose() };
}

/**
 * The API on a workerd whose JavaScript heap is capped, so that it collects garbage as it must under a memory limit.
 * Left alone it lets garbage pile up far past Cloudflare's, and Miniflare cannot set the cap.
 */
export async function startCappedWorkerd(heapMegabytes: number): Promise<Server & { readonly pid: number }> {
  const modules = bundleFiles('api')
    .map((path) => basename(path))
    .map((name) => `(name = "${name}", ${name.endsWith('.js') ? 'esModule' : 'wasm'} = embed "${name}")`);
  const config = join(bundleFolder('api'), 'capped.capnp');
  writeFileSync(
    config,
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      v8Flags = ["--max-old-space-size=${heapMegabytes}", "--max-semi-space-size=2"],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "api")],
      services = [(name = "api", worker = (
        modules = [${modules}],
        compatibilityDate = "${COMPATIBILITY_DATE}",
        bindings = [(name = "EXPIT_PUBLIC", text = "true")],
      ))],
    );`,
  );
  const workerd: string = createRequire(import.meta.resolve('miniflare'))('workerd').default;
  const child = spawn(workerd, ['serve', config, '--control-fd=1'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const [listening] = await once(child.stdout, 'data');
  const stop = (): Promise<unknown> => {
    child.kill();
    return closed;
  };
  return { url: `http://127.0.0.1:${JSON.parse(listening).port}`, pid: child.pid as number, stop };
}

export interface NodeServer extends Server {
  readonly child: ChildProcess;
  /** All that it has printed. */
  output(): string;
}

export async function startNode(env: NodeJS.ProcessEnv = {}, ...args: string[]): Promise<NodeServer> {
  const child = spawn(process.execPath, [bin, '--port', '0', ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  const url = /http:\S+/.exec(output)?.[0];
  if (!url) throw new Error(output);
  const stop = (): Promise<unknown> => {
    child.kill();
    return closed;
  };
  return { url, child, output: () => output, stop };
}
