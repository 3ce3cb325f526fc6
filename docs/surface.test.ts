import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@expit/core';
import { expect, test } from 'vitest';

test("the manual names everything in the core's main entry", () => {
  const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.md'));
  const manual = pages.map((page) => readFileSync(join(import.meta.dirname, page), 'utf8')).join('\n');
  expect(Object.keys(core).filter((name) => !new RegExp(`\`${name}\`|\\b${name}\\(`).test(manual))).toEqual([]);
});
