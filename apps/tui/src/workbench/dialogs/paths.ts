import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';

/** Windows parts a path at either slash. Elsewhere a backslash is a letter of a name. */
const withSlashes = (path: string, separator = sep): string => path.replaceAll(separator, '/');

/** A typed path as a shell would take it: `~/` is the home folder, and a dropped file's quotes are no part of it. */
export function expandPath(typed: string): string {
  const path = typed.trim().replace(/^(['"])(.*)\1$/, '$2');
  return /^~(\/|$)/.test(withSlashes(path)) ? homedir() + path.slice(1) : path;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(expandPath(path)).isDirectory();
  } catch {
    return false;
  }
}

export const folderOf = (typed: string, separator = sep): string =>
  typed.slice(0, withSlashes(typed, separator).lastIndexOf('/') + 1);

/** A folder's path with a slash at its end. */
export const intoFolder = (path: string): string => (folderOf(path) === path ? path : `${path}/`);

/** What a folder holds, as paths to type: its files, and then its folders with a slash. */
export function listFolder(folder: string): string[] {
  try {
    const entries = readdirSync(expandPath(folder) || '.', { withFileTypes: true });
    const paths = entries.map((entry) => `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`).sort();
    return [...paths.filter((path) => !path.endsWith('/')), ...paths.filter((path) => path.endsWith('/'))];
  } catch {
    // A half-typed path names no folder yet.
    return [];
  }
}
