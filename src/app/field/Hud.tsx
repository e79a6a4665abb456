import { useLayoutEffect, useRef, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import { displayName } from '../../formats/names';
import type { RunRow } from '../../formats/rows';
import type { Hud as HudFigures, ModeProps } from '../../games/contract';
import { formatClock, formatResult, formatNumber } from '../base/format';
import { rich } from '../ui/rich';
import { words } from './words';
import { Gauge } from './Gauge';
import { Held } from './Held';
import type { Readout } from './readout';

/** Given the tick at which the run is stopped, it counts down. */
function Clock({ readout, until }: { readout: Readout; until?: number | null }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let shown = '';
    return readout.watchTicks((ticks) => {
      const clock = element.current;
      const text = formatClock(until ? until - ticks : ticks);
      clock?.setAttribute('data-value', String(ticks));
      if (clock && shown !== text) clock.textContent = shown = text;
    });
  }, [readout, until]);
  return <dd ref={element} data-stat="ticks" />;
}

/** Its raw number is right at every tick, though its text may rest. */
function Score({ readout, score }: { readout: Readout; score: number }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    return readout.watchTicks((_, exact) => element.current?.setAttribute('data-value', String(exact)));
  }, [readout]);
  const text = formatNumber(score);
  return (
    <dd ref={element} data-stat="score" style={{ '--digits': text.length } as CSSProperties}>
      {text}
    </dd>
  );
}

function Lives({ left, max, doomed = 0 }: NonNullable<HudFigures['lives']>) {
  return (
    <dd data-stat="lives" data-value={left} className="lives">
      <span className="unseen">{left}</span>
      {Array.from({ length: max }, (_, i) => (
        <i key={i} className={i >= left ? 'life lost' : i >= left - doomed ? 'life doomed' : 'life'} />
      ))}
    </dd>
  );
}

interface Props extends Omit<ModeProps, 'info'> {
  readout: Readout;
  keeper?: { scoreLabel: string | null; lastTick: number | null };
  /** The name of whoever is being raced. */
  rival?: string;
  best?: RunRow | undefined;
}

export function Hud({ readout, game, mode, keeper, rival, best }: Props) {
  const { score, lives, notes, gauge, lead, held, announcement, split } = useStore(readout.store);
  const passed = best?.rankBy === 'score' && score > best.score;
  return (
    <div className="hud" data-rank-by={mode.rankBy}>
      {gauge && <Gauge {...gauge} lives={lives?.left} />}
      <dl hidden={gauge !== undefined}>
        <div className={passed ? 'hud-score passed' : 'hud-score'}>
          <dt>{keeper?.scoreLabel ?? (passed ? words.newBest() : (mode.scoreLabel?.() ?? words.score()))}</dt>
          <Score readout={readout} score={score} />
        </div>
        {lives && (
          <div className="hud-lives">
            <dt>{words.lives()}</dt>
            <Lives {...lives} />
          </div>
        )}
        {rival !== undefined && lead !== undefined && (
          <div className="hud-lead">
            <dt>{rich(words.versus, { name: <bdi translate="no">{displayName(rival)}</bdi> })}</dt>
            <dd data-lead={lead}>
              {lead === 0 ? words.lead.tied() : words.lead[lead > 0 ? 'ahead' : 'behind']({ points: Math.abs(lead) })}
            </dd>
          </div>
        )}
        {notes?.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className="hud-time">
          <dt>{keeper?.lastTick ? words.timeLeft() : words.time()}</dt>
          <Clock readout={readout} until={keeper?.lastTick} />
        </div>
        {best && (
          <div className="hud-best">
            <dt>{words.best()}</dt>
            <dd>{formatResult(best)}</dd>
          </div>
        )}
      </dl>
      {held && <Held game={game} held={held} />}
      {split && (
        <p key={split} className="hud-split" aria-hidden>
          {split}
        </p>
      )}
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}
