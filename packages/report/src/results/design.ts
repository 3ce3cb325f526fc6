import type { Design, GroupedFits } from '@expit/core';
import type { Fact } from '../document.ts';
import { whole } from '../numbers.ts';
import { counted, joined } from '../words.ts';

/** `clusters`, `strata` and `degrees` are how to speak of each, with or without a count. */
function designFact(design: Design, clusters: string, strata: string, degrees: string | null): Fact {
  const parts = [
    ...(design.samplingWeights ? [`sampling weights ${design.samplingWeights}`] : []),
    design.cluster ? `${clusters} of ${design.cluster}` : 'each row its own cluster',
    ...(design.strata ? [`${strata} of ${design.strata}`] : []),
  ];
  return { label: 'Design', text: joined(parts) + (degrees ? `; robust errors on ${degrees} of freedom` : '') };
}

/** The design and its counts, if there is one. The degrees of freedom differ between models. */
export function designFacts({ design }: { readonly design?: Design }, isOneModel = true): Fact[] {
  if (!design) return [];
  const { clusterCount, stratumCount, df } = design;
  const strata = counted(stratumCount, 'stratum', 'strata');
  return [designFact(design, counted(clusterCount, 'cluster'), strata, isOneModel ? counted(df, 'degree') : null)];
}

/** The same for fits to several parts of one sample, which differ in their counts. */
export function groupedDesignFacts({ groups }: GroupedFits): Fact[] {
  const designs = groups.flatMap(({ summary }) => (summary?.method === 'mle' && summary.design) || []);
  if (designs.length === 0) return [];
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...designs.map(({ df }) => df)));
  const degrees = `${least < most ? `${whole(least)} to ` : ''}${counted(most, 'degree')}`;
  return [designFact(designs[0], 'clusters', 'strata', degrees)];
}
