// Installs expit as strangers would, outside the checkout, and uses each installation as the manual does.
// The git installation is of the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'expit-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const formulas = ['switch ~ dist100', 'switch ~ dist100 + arsenic'];
const tool = (workspace, name) => join(root, workspace, 'node_modules/.bin', name);
const library = (workspace, name) =>
  import(pathToFileURL(createRequire(join(root, workspace, 'package.json')).resolve(name)));

// Nothing of the npm script that started this one may leak into the installations.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|EXPIT_)/.test(name)),
  ),
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });

function expectWells(what, { models: [best, other] }) {
  assert.ok(Math.abs(best.elpd + 1968.45) < 0.5 && Math.abs(other.elpdDiff + 71.7) < 0.5, `${what}: wrong comparison`);
  console.log(`ok: ${what}`);
}

function install(name, ...packages) {
  const folder = join(scratch, name);
  cpSync(join(root, 'scripts/install-fixtures'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...packages);
  return folder;
}

function checkLibraryAndCommand(folder, name, reports) {
  expectWells(`import from ${name}`, JSON.parse(run(folder, process.execPath, 'compare.js', name)));
  const printed = run(folder, 'node_modules/.bin/expit', 'compare', 'example:wells', ...formulas, '--json');
  expectWells(`the expit command beside ${name}`, JSON.parse(printed));
  writeFileSync(
    join(folder, 'types.ts'),
    readFileSync(join(folder, 'types.ts'), 'utf8').replaceAll('@expit/core', name).replaceAll('@expit/report', reports),
  );
  run(folder, tool('.', 'tsc'), '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'types.ts');
  console.log(`ok: the types of ${name}`);
}

async function checkReport(folder, core, reports) {
  const formula = 'use ~ age + urban + livch + (1 | district)';
  run(folder, process.execPath, 'report.js', core, reports, formula);
  const flags = ['--method', 'mle', '--output', 'command.docx'];
  run(folder, 'node_modules/.bin/expit', 'report', 'example:contraception', formula, ...flags);
  const { unzipSync, strFromU8 } = await library('packages/report', 'fflate');
  for (const name of ['library.docx', 'command.docx']) {
    const parts = unzipSync(readFileSync(join(folder, name)));
    // lme4 gives this sd as 0.468.
    assert.match(strFromU8(parts['word/document.xml']).replace(/<.*?>/g, ''), /\| district\)0\.468/, name);
    assert.ok(
      Object.keys(parts).some((part) => part.endsWith('.png')),
      `${name} has no figure`,
    );
  }
  console.log(`ok: a multilevel model's Word report from ${reports}, and from the command`);
}

async function checkApi(folder) {
  const server = spawn(join(folder, 'node_modules/.bin/expit-api'), ['--port', '0'], { env });
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const data = readFileSync(join(root, 'packages/core/test/data/wells.csv'), 'utf8');
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ formulas, data }),
    };
    expectWells('the expit-api command', await (await fetch(`${url}/v1/compare`, request)).json());
  } finally {
    server.kill();
  }
}

async function checkWorker(folder) {
  const compatibilityDate = '2026-04-26';
  const flags = ['--dry-run', '--name', 'wells', '--outdir', 'worker', '--compatibility-date', compatibilityDate];
  run(folder, tool('apps/api', 'wrangler'), 'deploy', 'worker.js', ...flags);
  const modulesRoot = join(folder, 'worker');
  const wasm = readdirSync(modulesRoot).find((file) => file.endsWith('.wasm'));
  const modules = [
    { type: 'ESModule', path: join(modulesRoot, 'worker.js') },
    { type: 'CompiledWasm', path: join(modulesRoot, wasm) },
  ];
  const { Miniflare } = await library('apps/api', 'miniflare');
  const workerd = new Miniflare({ modules, modulesRoot, compatibilityDate, cf: false, host: '127.0.0.1' });
  try {
    expectWells('a new Worker', await (await fetch(await workerd.ready)).json());
  } finally {
    await workerd.dispose();
  }
}

async function checkVite(folder) {
  const vite = await library('apps/web', 'vite');
  const { chromium } = (await library('apps/web', 'playwright-core')).default;
  const settings = { root: folder, logLevel: 'error', server: { host: '127.0.0.1' } };
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run(root, 'which', 'chromium').trim(),
  });
  await vite.build(settings);
  const servers = {
    built: await vite.preview(settings),
    'in development': await (await vite.createServer(settings)).listen(),
  };
  try {
    for (const [mode, server] of Object.entries(servers)) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      for (const result of JSON.parse(await page.textContent('output'))) expectWells(`a new Vite app, ${mode}`, result);
    }
  } finally {
    await Promise.all([browser, ...Object.values(servers)].map((open) => open.close()));
  }
}

function pack() {
  const folder = join(scratch, 'packed');
  run(root, 'npm', 'run', 'pack', '--', folder);
  return readdirSync(folder).map((name) => {
    const tarball = join(folder, name);
    run(root, tool('.', 'publint'), tarball, '--strict');
    // The other two are commands, which have no types.
    if (/core|report/.test(name)) run(root, tool('.', 'attw'), tarball, '--profile', 'esm-only');
    console.log(`ok: ${name}`);
    return tarball;
  });
}

const fromTarballs = install('tarballs', ...pack());
checkLibraryAndCommand(fromTarballs, '@expit/core', '@expit/report');
await checkReport(fromTarballs, '@expit/core', '@expit/report');
await checkApi(fromTarballs);
await checkWorker(fromTarballs);
await checkVite(fromTarballs);
const fromGit = install('git', `git+${pathToFileURL(root)}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`);
checkLibraryAndCommand(fromGit, 'expit', 'expit/report');
await checkReport(fromGit, 'expit', 'expit/report');
