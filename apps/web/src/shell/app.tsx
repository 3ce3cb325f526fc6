import { Activity, type ReactNode, useState } from 'react';
import { Intake } from '../analyse/data/intake.tsx';
import { useOpener } from '../analyse/data/opener.ts';
import { AnalysePage } from '../analyse/page.tsx';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { lessonAddress } from './address.ts';
import { AnalysisLink } from './analysis-link.tsx';
import { Boundary } from './boundary.tsx';
import { Feedback } from './feedback.tsx';
import { type Place, place } from './history.ts';
import { onDemand } from './on-demand.tsx';
import { useStore } from './store.ts';
import { setTheme, useTheme } from './theme.ts';

const LearnPage = onDemand(async () => (await import('../learn/page.tsx')).LearnPage);

function Masthead({ isLearning, lesson }: Place): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className="masthead">
      <div>
        <span className="brand">
          <img src="icon.svg" alt="" width="26" height="26" />
          expit
        </span>
        <nav aria-label="Site">
          <AnalysisLink className="tab" aria-current={isLearning ? undefined : 'page'}>
            Analyse
          </AnalysisLink>
          <a className="tab" href={lessonAddress(lesson)} aria-current={isLearning ? 'page' : undefined}>
            Learn
          </a>
        </nav>
        <p className="note">
          <Icon name="lock" /> Your data stays in this tab
        </p>
        <Button
          look="plain"
          icon={other === 'dark' ? 'moon' : 'sun'}
          aria-label={`Use the ${other} theme`}
          onClick={() => setTheme(other)}
        />
      </div>
    </header>
  );
}

export function App(): ReactNode {
  const now = useStore(place);
  const { isLearning, lesson, analysis } = now;
  const opener = useOpener();
  // Once opened, an analysis stays mounted, so that a visit to Learn loses nothing that was typed or pinned.
  const [hasAnalysed, setHasAnalysed] = useState(false);
  if (!isLearning && !hasAnalysed) setHasAnalysed(true);

  return (
    <>
      <Masthead {...now} />
      <Feedback />
      <main tabIndex={-1} aria-busy={opener.task.isRunning}>
        <Intake opener={opener} />
        {!isLearning && <title>expit: logistic regression in your browser</title>}
        <Activity mode={isLearning ? 'hidden' : 'visible'}>
          {hasAnalysed && <AnalysePage analysis={analysis} opener={opener} />}
        </Activity>
        <Boundary>{isLearning && <LearnPage lesson={lesson} />}</Boundary>
      </main>
    </>
  );
}
