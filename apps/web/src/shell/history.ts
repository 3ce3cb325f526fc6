// The one owner of the address and the browser's history. The screen is drawn from `place`, and changes only with it.
import { type Analysis, analysisAddress, type DataKey, lessonAddress, parseAnalysis, parseLesson } from './address.ts';
import { Store } from './store.ts';

/** An entry of the history. It knows where the other half of the site was left, too. */
export interface Place {
  readonly isLearning: boolean;
  readonly lesson: string;
  readonly analysis: Analysis;
}

/** What the browser keeps with an entry, and may write to disk: no more than an address would say. */
interface EntryState {
  readonly key: string;
  readonly lesson: string;
  readonly analysis: string;
}

/** The entries in full, which for the user's own data name its columns. */
const places = new Map<string, Place>();
const newKey = (): string => `${performance.timeOrigin} ${places.size}`;
const entryState = (): EntryState | null => history.state;

function record(next: Place, method: 'pushState' | 'replaceState'): Place {
  const key = (method === 'replaceState' && entryState()?.key) || newKey();
  const state: EntryState = { key, lesson: next.lesson, analysis: analysisAddress(next.analysis) };
  places.set(key, next);
  history[method](state, '', next.isLearning ? lessonAddress(next.lesson) : state.analysis);
  return next;
}

/** The place that the browser has gone to. For a typed address or a link, the other half stays as it was `before`. */
function arrive(before?: Place): Place {
  const state = entryState();
  const known = state && places.get(state.key);
  if (known) return known;
  const lesson = parseLesson(location.hash);
  const left = state ? parseAnalysis(state.analysis) : (before?.analysis ?? parseAnalysis(''));
  const next =
    lesson === undefined
      ? { isLearning: false, lesson: state?.lesson ?? before?.lesson ?? '', analysis: parseAnalysis(location.hash) }
      : { isLearning: true, lesson, analysis: left };
  return record(next, 'replaceState');
}

export const place = new Store(arrive());
addEventListener('popstate', () => place.set(arrive(place.get())));

/** The latest analysis of any of these data sets. */
export const latestAnalysis = (keys: readonly DataKey[]): Analysis | undefined =>
  [...places.values()].findLast(({ analysis }) => keys.includes(analysis.data))?.analysis;

/** Goes to an analysis, as a new entry of the history unless it `replaces` the present one. */
export function showAnalysis(analysis: Analysis, replaces = false): void {
  place.set(record({ ...place.get(), isLearning: false, analysis }, replaces ? 'replaceState' : 'pushState'));
}

/** Changes what is chosen within the present analysis. */
export function choose(name: string, value: string | undefined): void {
  const now = place.get();
  const analysis = { ...now.analysis, choices: { ...now.analysis.choices, [name]: value } };
  place.set(record({ ...now, analysis }, 'replaceState'));
}
