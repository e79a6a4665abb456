import type { ReactNode } from 'react';
import { levelOf } from '../../../formats/experience';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { titleAt, type Progress } from '../../runs/progress';
import { words } from './words';

/** A player's level and experience, under a heading. */
export function Level({ name, progress, children }: { name: string; progress: Progress; children?: ReactNode }) {
  const { level, into, cost } = levelOf(progress.experience);
  return (
    <>
      <span className="level-ring" role="img" aria-label={words.card.level({ level })}>
        {level}
      </span>
      <div>
        {children}
        <small>
          {words.card.totals({
            title: titleAt(level),
            count: progress.runs,
            minutes: Math.round(progress.ticks / TICKS_PER_SECOND / 60),
          })}
        </small>
        <progress value={cost ? into : 1} max={cost || 1} aria-label={words.card.experience({ name })} />
        <small>{cost ? words.card.toNext({ into, cost, level: level + 1 }) : words.card.top()}</small>
      </div>
    </>
  );
}
