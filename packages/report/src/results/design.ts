import type { Design } from '@expit/core';
import type { Fact } from '../document.ts';
import { whole } from '../numbers.ts';
import { counted, joined } from '../words.ts';

function designText({ samplingWeights, cluster, strata, clusterCount, stratumCount, df }: Design): string {
  const parts = [
    ...(samplingWeights ? [`sampling weights ${samplingWeights}`] : []),
    cluster ? `${counted(clusterCount, 'cluster')} of ${cluster}` : 'each row its own cluster',
    ...(strata ? [`${whole(stratumCount)} ${stratumCount === 1 ? 'stratum' : 'strata'} of ${strata}`] : []),
  ];
  return `${joined(parts)}; robust errors on ${counted(df, 'degree')} of freedom`;
}

/** The design, its counts and its degrees of freedom, if there is one. */
export const designFacts = ({ design }: { readonly design?: Design }): Fact[] =>
  design ? [{ label: 'Design', text: designText(design) }] : [];
