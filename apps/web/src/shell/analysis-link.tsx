import type { ComponentProps, ReactNode } from 'react';
import { analysisAddress } from './address.ts';
import { place, showAnalysis } from './history.ts';
import { useStore } from './store.ts';

/** A link to the analysis that is open. It is followed by hand, since an address cannot name the user's own data. */
export function AnalysisLink(props: ComponentProps<'a'>): ReactNode {
  const { analysis, isLearning } = useStore(place);
  return (
    <a
      {...props}
      href={analysisAddress(analysis)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (isLearning) showAnalysis(analysis);
      }}
    />
  );
}
