import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from './paths.ts';

test('a backslash parts a path only on Windows', () => {
  expect(folderOf('C:\\My data/2024\\sur', win32.sep)).toBe('C:\\My data/2024\\');
  expect(folderOf('data/a\\b', posix.sep)).toBe('data/');
});
