import { type ReactNode, useEffect, useRef } from 'react';
import { lessonAddress } from '../shell/address.ts';
import { AnalysisLink } from '../shell/analysis-link.tsx';
import { Icon } from '../ui/icon.tsx';
import { CurveLesson } from './curve.tsx';
import { LatentLesson } from './latent.tsx';
import { LogLossLesson } from './log-loss.tsx';
import { LogScoreLesson } from './log-score.tsx';
import { PoolingLesson } from './pooling.tsx';
import { PriorLesson } from './prior.tsx';
import './learn.css';

const lessons = [
  { id: 'curve', name: 'The curve', title: 'Two numbers make a curve', Lesson: CurveLesson },
  { id: 'log-loss', name: 'Log-loss', title: 'What fitting tries to make small', Lesson: LogLossLesson },
  { id: 'latent', name: 'The latent variable', title: 'A hidden number behind each yes', Lesson: LatentLesson },
  { id: 'prior', name: 'MLE and Bayes', title: 'When a prior matters', Lesson: PriorLesson },
  { id: 'log-score', name: 'The log score', title: 'Marking a model honestly', Lesson: LogScoreLesson },
  { id: 'pooling', name: 'Partial pooling', title: 'Small groups borrow from the rest', Lesson: PoolingLesson },
];

export function LearnPage({ lesson }: { lesson: string }): ReactNode {
  const index = Math.max(
    lessons.findIndex(({ id }) => id === lesson),
    0,
  );
  const { id, name, title, Lesson } = lessons[index];
  const next = lessons.at(index + 1);
  const heading = useRef<HTMLHeadingElement>(null);

  // As a new page would, a new lesson starts at its top, for the eye and for a screen reader.
  useEffect(() => {
    if (lesson) heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [lesson]);

  return (
    <div className="learn">
      <title>{`${name}: learn logistic regression with expit`}</title>
      <nav aria-label="Lessons">
        {lessons.map((one, i) => (
          <a key={one.id} href={lessonAddress(one.id)} aria-current={i === index ? 'page' : undefined}>
            <span>{i + 1}</span>
            <b>{one.name}</b>
          </a>
        ))}
      </nav>
      <article className="stack" key={id}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <Lesson />
        {next ? (
          <a className="button onward" href={lessonAddress(next.id)}>
            Next: {next.name} <Icon name="next" />
          </a>
        ) : (
          <AnalysisLink className="button onward">
            Now try it on data <Icon name="next" />
          </AnalysisLink>
        )}
      </article>
    </div>
  );
}
