import { useLayoutEffect, useRef, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import { displayName } from '../../formats/names';
import type { RunRow } from '../../formats/rows';
import type { Hud as HudFigures } from '../../games/contract';
import { formatClock, formatMark, formatNumber } from '../base/format';
import type { ModeProps } from '../../games/contract';
import { Held } from './Held';
import type { Readout } from './readout';

/** Given the tick at which the run is stopped, it counts down. */
function Clock({ readout, until }: { readout: Readout; until?: number }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    return readout.watchTicks((ticks) => {
      const clock = element.current;
      const text = formatClock(until ? until - ticks : ticks);
      clock?.setAttribute('data-value', String(ticks));
      if (clock && clock.textContent !== text) clock.textContent = text;
    });
  }, [readout, until]);
  return <dd ref={element} data-stat="ticks" />;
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

interface Props {
  readout: Readout;
  config: Omit<ModeProps, 'info'> & {
    rival?: { result: { name: string } };
    practice?: object;
    turn?: { ticks: number };
  };
  best?: RunRow | undefined;
}

export function Hud({ readout, config, best }: Props) {
  const { score, lives, notes, lead, held, announcement } = useStore(readout.store);
  const passed = best?.rankBy === 'score' && score > best.score;
  return (
    <div className="hud" data-rank-by={config.mode.rankBy}>
      <dl>
        <div className={passed ? 'hud-score passed' : 'hud-score'}>
          <dt>{config.practice ? 'Practice' : passed ? 'New best' : (config.mode.scoreLabel?.() ?? 'Score')}</dt>
          <dd data-stat="score" data-value={score} style={{ '--digits': formatNumber(score).length } as CSSProperties}>
            {formatNumber(score)}
          </dd>
        </div>
        {lives && (
          <div className="hud-lives">
            <dt>Lives</dt>
            <Lives {...lives} />
          </div>
        )}
        {config.rival && lead !== undefined && (
          <div className="hud-lead">
            <dt>
              vs <bdi translate="no">{displayName(config.rival.result.name)}</bdi>
            </dt>
            <dd data-lead={lead}>
              {lead === 0 ? 'Tied' : `${formatNumber(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`}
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
          <dt>{config.turn ? 'Left' : 'Time'}</dt>
          <Clock readout={readout} until={config.turn?.ticks} />
        </div>
        {best && (
          <div className="hud-best">
            <dt>Best</dt>
            <dd>{formatMark(best)}</dd>
          </div>
        )}
      </dl>
      {held && <Held game={config.game} held={held} />}
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}
