import type { Warning } from '../../runtime/errors.ts';
import { isOrdinaryWording, looseForm, plainForm } from '../levels.ts';
import { quoted } from './cells.ts';

const differInCase = (group: string[]): boolean => new Set(group.map(plainForm)).size > 1;

function listGroups(groups: string[][]): string {
  const shown = groups.slice(0, 3).map((group) => group.slice(0, 4).map(quoted).join(' and '));
  return shown.join('; ') + (groups.length > 3 ? `; and ${groups.length - 3} more` : '');
}

/**
 * Finds texts that are one level typed in several ways, and maps each to its commonest spelling.
 * A column of codes in which case may carry meaning keeps them apart. Either way there is a warning.
 */
export function mergeSpellings(
  name: string,
  counts: ReadonlyMap<string, number>,
): { spellings: Map<string, string>; warnings: Warning[] } {
  const byForm = new Map<string, string[]>();
  for (const text of counts.keys()) {
    const form = looseForm(text);
    const group = byForm.get(form);
    if (group) group.push(text);
    else byForm.set(form, [text]);
  }
  const groups = [...byForm.values()].filter((group) => group.length > 1);
  const caseMatters = groups.some((group) => differInCase(group) && !group.every(isOrdinaryWording));
  const apart = groups.filter((group) => caseMatters && differInCase(group));
  const merged = groups.filter((group) => !(caseMatters && differInCase(group)));

  const spellings = new Map<string, string>();
  for (const group of merged) {
    group.sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0) || (a < b ? 1 : -1));
    for (const text of group) spellings.set(text, group[0]);
  }
  const warnings: Warning[] = [];
  if (merged.length > 0) {
    const message = `In column ${quoted(name)}, these spellings were read as one level: ${listGroups(merged)}. If they mean different things, give them different names.`;
    warnings.push({ code: 'merged-levels', message });
  }
  if (apart.length > 0) {
    const message = `In column ${quoted(name)}, these codes differ only in letter case and were kept as separate levels: ${listGroups(apart)}. If they mean the same, spell them alike.`;
    warnings.push({ code: 'similar-levels', message });
  }
  return { spellings, warnings };
}
