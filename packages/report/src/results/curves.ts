import type { ColumnTest, CurveReading, Link, TermTestKind } from '@expit/core';
import { sentence, type TextBlock } from '../document.ts';
import { formatNumber, pValueCell } from '../numbers.ts';
import { scaleName } from './coefficients.ts';

export const termTestNames: Readonly<Record<TermTestKind, string>> = {
  'likelihood-ratio': 'likelihood-ratio test',
  'penalised-likelihood-ratio': 'penalised likelihood-ratio test',
  'wald-f': 'Wald test',
  'posterior-tail': 'posterior tail probability',
};

function testText(test: TermTestKind, { statistic, df, p }: ColumnTest): string {
  const { text } = pValueCell(p);
  if (test === 'posterior-tail') return `${termTestNames[test]} of a straight line ${text.replace('<', 'under ')}`;
  const size = `${test === 'wald-f' ? 'F' : 'chi-square'} ${formatNumber(statistic)} on ${df} df`;
  return `${termTestNames[test]} of non-linearity: ${size}, p ${text.startsWith('<') ? `< ${text.slice(1)}` : `= ${text}`}`;
}

interface WithCurves {
  readonly curves: readonly CurveReading[];
  readonly level: number;
  readonly link: Link;
}

/** For each curve, whether the data show that it bends. */
export function linearitySentences({ curves, level, link }: WithCurves): TextBlock[] {
  const scale = scaleName(link);
  return curves.flatMap(({ line, test, nonLinearity }) => {
    if (!nonLinearity || nonLinearity.p === null) return [];
    const finding =
      nonLinearity.p < 1 - level
        ? `On the ${scale} scale, the relation with ${line} is not a straight line`
        : `On the ${scale} scale, the data do not rule out a straight line in ${line}`;
    return sentence('linearity', `${finding} (${testText(test, nonLinearity)}).`);
  });
}
