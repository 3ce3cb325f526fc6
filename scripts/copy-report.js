// An installation from git is one package, named expit, in which there is no @expit/core for the report to import.
// This gives it a copy of the built report that imports the library by that name.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const copy = join(root, 'dist/report');

rmSync(copy, { recursive: true, force: true });
cpSync(join(root, 'packages/report/dist'), copy, { recursive: true });
for (const name of readdirSync(copy, { recursive: true }).filter((file) => /\.[jt]s$/.test(file))) {
  const path = join(copy, name);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(?<=["'])@expit\/core(?=["'/])/g, 'expit'));
}
