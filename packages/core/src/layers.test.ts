import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

// A folder imports only from itself and from those before it.
const layers = 'runtime numeric data formula model inference fit analysis teaching saved pool'.split(' ');

const root = import.meta.dirname;
const layerOf = (path) => layers.indexOf(relative(root, path).split(sep)[0]);
const sources = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.includes(sep) && /(?<!\.test)\.ts$/.test(file))
  .map((file) => join(root, file));

test('every folder is a layer', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((path) => layerOf(path) < 0)).toEqual([]);
});

test('no file imports a later layer or an entry point, even for a type', () => {
  const upward = sources.flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/(?:from |import\(|import )'(\.[^']+)'/g)]
      .map(([, specifier]) => join(dirname(path), specifier))
      .filter((target) => layerOf(target) < 0 || layerOf(target) > layerOf(path))
      .map((target) => `${relative(root, path)} imports ${relative(root, target)}`),
  );
  expect(upward).toEqual([]);
});
