import { type Analysis, commandLine, typeScriptCode } from '@expit/report';
import { comparableModels } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Button, Segments } from '../../ui/controls.tsx';
import { download } from '../../ui/download.ts';
import { PASTED } from '../data/dataset.ts';
import type { Result } from '../fitting.ts';
import { optionsOf } from '../settings.ts';
import { useCheckChoices } from './check-options.tsx';
import { Downloads, SHELL } from './downloads.tsx';
import { useEffectsChoices } from './effects-choices.tsx';
import { useFolding } from './folding.tsx';
import type { PanelProps } from './props.ts';
import { hasOddsRatios, hasPredictors, isBayes } from './suits.ts';
import { useChoice, useChosen } from './use-choice.ts';

function Code({ title, text }: { title: string; text: string }): ReactNode {
  const [copied, setCopied] = useState('');
  return (
    <div>
      <div className="table-head">
        <p>{title}</p>
        {/* Browsers give the clipboard only to pages on HTTPS or localhost. */}
        <div className="row" hidden={!isSecureContext}>
          <Button
            look="plain"
            icon="copy"
            onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
          >
            {copied === text ? 'Copied' : 'Copy'} <span className="unseen">{title}</span>
          </Button>
        </div>
      </div>
      <pre className="code">{text}</pre>
    </div>
  );
}

export function ExportPanel({ data, result, results }: Omit<PanelProps, 'result'> & { result: Result }): ReactNode {
  const fit = 'fit' in result ? result.fit : null;
  // One command compares formulas under the same options.
  const rivals = (
    fit
      ? comparableModels(
          results.map((one) => one.fit),
          fit,
        )
      : []
  ).filter(({ options }) => JSON.stringify(options) === JSON.stringify(fit?.options));
  const formulas = rivals.map(({ formula }) => formula);
  const commands: Analysis['command'][] = fit ? ['fit', 'effects', 'check', 'loo'] : ['fit'];
  if (rivals.length > 1) commands.push('compare');
  if (fit && hasOddsRatios(fit)) commands.push('table');
  if (fit && hasPredictors(fit) && !isBayes(fit)) commands.push('anova');
  const [command, setCommand] = useChoice('command', commands);
  const checking = useCheckChoices(data, fit);
  const folding = useFolding(data, fit).options;
  const threshold = Number(useChosen('threshold')) || undefined;
  const compared = useEffectsChoices(data, fit).options;
  const checked = { ...checking.options, heldOut: checking.heldOut?.source, threshold };
  const { against, ...scoring } = checking.options;
  const isOdds =
    useChosen('scale') === 'odds' && command === 'fit' && (optionsOf(result.settings).link ?? 'logit') === 'logit';
  const analysis: Analysis = {
    command,
    data: data.source,
    formulas: command === 'compare' ? formulas : [result.settings.formula.trim()],
    options: {
      ...optionsOf(result.settings),
      ...data.reading,
      ...(command === 'check' && checked),
      ...(command === 'effects' && compared),
      ...(command === 'compare' && folding),
      ...(command === 'table' && { reference: compared.reference }),
    },
  };

  return (
    <>
      {fit && (
        <Downloads
          {...{ data, fit, formulas }}
          options={{ ...optionsOf(result.settings), ...scoring, threshold, reference: compared.reference }}
        />
      )}
      <div className="card stack">
        <h2>Reproduce it</h2>
        <div className="toolbar">
          {fit && <Segments label="Result" options={commands} value={command} onChange={setCommand} />}
        </div>
        {data.source === PASTED && (
          <div className="row">
            <Button icon="download" onClick={() => data.file && download('pasted', 'txt', data.file)}>
              Save {PASTED}
            </Button>
            <p className="note">Both read the pasted cells from this file.</p>
          </div>
        )}
        <Code
          title="Command"
          text={commandLine({ ...analysis, options: { ...analysis.options, oddsRatios: isOdds || undefined } }, SHELL)}
        />
        <Code title="TypeScript" text={typeScriptCode(analysis)} />
      </div>
    </>
  );
}
