import { fitOptions, hasDesign, intervalsOf, parseOptions, quoteName, takesOption } from '@expit/core/internal';
import { formulaParts, groupingsOf } from '@expit/view';
import type { ReactNode } from 'react';
import { amongColumns, optionsOf, type Setting, settingOf, type Texts, textsOf } from '../forms.ts';
import { columnNames, type Session } from '../session.ts';
import type { Shell } from '../shell/frame.tsx';
import { FormDialog } from './form.tsx';

function eventChoices({ data, draft, current }: Session): string[] | undefined {
  const { outcome } = formulaParts(draft.formula);
  const fitted = current?.fit.outcome;
  const levels = data?.description.columns.find(({ name }) => quoteName(name) === outcome)?.levels;
  if (levels) return levels.map(({ level }) => level);
  return fitted?.expression === outcome && fitted.nonEvent !== null
    ? [fitted.nonEvent, fitted.event].sort()
    : undefined;
}

const setting = (name: keyof typeof fitOptions.shape, label: string, more?: Partial<Setting>): Setting =>
  settingOf(fitOptions, name, label, more);

const designOptions = fitOptions.pick({ samplingWeights: true, cluster: true, strata: true, robust: true });

function settingsOf(session: Session, texts: Texts): Setting[] {
  const method = parseOptions(fitOptions, { method: texts.method || undefined }).method;
  const isDesign = method === 'mle' && hasDesign(optionsOf(designOptions, texts));
  const events = eventChoices(session);
  const numbers = amongColumns(columnNames(session.data, 'numeric'));
  const columns = amongColumns(columnNames(session.data));
  const prior = setting('prior', 'Prior for slopes');
  const ofGroups = [setting('priorSd', 'Prior for group sds'), setting('integration', 'Integration')];
  return [
    setting('method', 'Method', {
      help: 'How to estimate the coefficients. With mle there can be a survey design or robust errors.',
    }),
    setting('link', 'Link'),
    { ...prior, help: `${prior.help} Type it without quotes, and part several with semicolons.` },
    setting('priorIntercept', 'Prior for intercept'),
    ...(groupingsOf(session.draft.formula).length > 0 ? ofGroups : []),
    setting('event', 'Event', { choices: events && ['', ...events] }),
    setting('weights', 'Frequency weights', numbers),
    setting('samplingWeights', 'Sampling weights', numbers),
    setting('cluster', 'Clusters', columns),
    setting('strata', 'Strata', columns),
    setting('robust', 'Robust errors'),
    setting('level', 'Interval level'),
    setting('interval', 'Interval kind', { choices: isDesign ? ['wald'] : intervalsOf[method] }),
    setting('sampler', 'Sampler'),
    setting('chains', 'Chains'),
    setting('draws', 'Draws'),
    setting('seed', 'Seed'),
  ].filter(({ name }) => takesOption(method, name));
}

/** The options of a fit. */
export function SettingsDialog({ shell }: { readonly shell: Shell }): ReactNode {
  const { session } = shell;
  function apply(texts: Texts): void {
    const chosen = optionsOf(fitOptions, texts);
    // The form remembers a design under another method, where it must not imply its own.
    const options = hasDesign(chosen) ? { method: 'bayes' as const, ...chosen } : chosen;
    shell.close();
    void session.fit({ options });
  }
  return (
    <FormDialog
      shell={shell}
      form={{ title: 'Method, priors and design', settings: (texts) => settingsOf(session, texts) }}
      initial={textsOf(session.draft.options)}
      verb={session.draft.formula ? 'fit' : 'keep'}
      onEnter={apply}
    />
  );
}
