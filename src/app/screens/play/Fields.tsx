import { useCallback, useLayoutEffect, useReducer, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { displayName } from '../../../formats/names';
import type { RunRecord } from '../../../formats/rows';
import type { GameProps } from '../../../games/contract';
import { connectedPads } from '../../../stage/input/gamepad';
import { isSameSeat, padOf, type Seat } from '../../../stage/input/seats';
import { countOf } from '../../base/format';
import type { MatchConfig } from '../../play/match-config';
import { useMusic } from '../../settings/music';
import { useScreen } from '../../ui/focus';
import { IconButton } from '../../ui/Icon';
import { Backdrop } from '../../pages/Backdrop';
import { GameCanvas } from '../../field/GameCanvas';
import { Hud } from '../../field/Hud';
import { Countdown } from './Countdown';
import { seatName, useSeatPresses } from './seating';
import { createTable, type Table } from './table';

interface Props extends GameProps {
  configs: readonly MatchConfig[];
  seats: readonly Seat[];
  /** What shows once every run is over. */
  ending: (runs: readonly RunRecord[]) => ReactNode;
}

const isUnplugged = (seat: Seat): boolean =>
  typeof seat === 'object' && !connectedPads().some(({ index }) => index === seat.pad);

function Paused({ table, onResume }: { table: Table; onResume: () => void }) {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const { seats, places } = table;
  const lost = places[seats.findIndex(isUnplugged)];
  useSeatPresses((seat) => {
    if (lost && padOf(seat) !== undefined && !seats.some((taken) => isSameSeat(taken, seat)))
      seats.splice(places.indexOf(lost), 1, seat);
    if (lost) (seats.some(isUnplugged) ? refresh : onResume)();
  });
  return (
    <div className="veil" data-takes-pad={lost && ''}>
      <section className="panel stack pause" aria-labelledby="paused">
        <h2 id="paused">Paused</h2>
        {lost && (
          <p role="alert">
            <bdi translate="no">{displayName(lost.config.player.name)}</bdi>’s pad is unplugged. Plug it in, and press
            A.
          </p>
        )}
        <button className="button large" data-primary data-pause onClick={onResume}>
          Resume
        </button>
        <button className="button quiet" onClick={() => places.forEach(({ match }) => match.quit())}>
          Quit
        </button>
      </section>
    </div>
  );
}

export function Fields({ info, game, configs, seats, ending }: Props) {
  const [runs, setRuns] = useState<readonly (RunRecord | undefined)[]>(configs.map(() => undefined));
  const [table] = useState(() =>
    createTable(configs, game.field, seats, (run, i) => setRuns((all) => all.with(i, run))),
  );
  const [phase, setPhase] = useState<'counting' | 'playing' | 'paused'>('counting');
  const area = useRef<HTMLDivElement>(null);
  const ended = runs.filter((run) => run !== undefined);
  const isOver = ended.length === runs.length;
  const { size, places } = table;
  useScreen(info.title);
  useMusic(game, phase === 'playing' && !isOver);

  const pause = useCallback(() => {
    setPhase('paused');
    for (const { match } of places) match.pause();
  }, [places]);
  const go = useCallback(() => {
    setPhase('playing');
    for (const { match } of places) match.resume();
  }, [places]);

  useLayoutEffect(() => {
    const stop = new AbortController();
    area.current?.querySelectorAll<HTMLElement>('.side-field').forEach((canvas, i) => {
      const match = places[i]?.match;
      if (!match || !area.current) return;
      match.attach({ area: area.current, canvas, field: game.field }, stop.signal);
      const unsubscribe = match.readout.store.subscribe(
        (now, before) => now.phase === 'paused' && before.phase === 'playing' && pause(),
      );
      stop.signal.addEventListener('abort', unsubscribe);
    });
    return () => stop.abort();
  }, [places, game, pause]);

  const share = (px: number, of: number): string => `${(100 * px) / of}%`;
  const isPlaying = phase === 'playing' && !isOver;
  return (
    <div
      ref={area}
      className="screen side"
      data-game={info.id}
      data-phase={isOver ? 'over' : phase === 'playing' ? phase : 'paused'}
      data-takes-pad={isPlaying ? '' : undefined}
    >
      <Backdrop game={game} />
      <IconButton
        name="pause"
        label="Pause"
        disabled={!isPlaying}
        data-pause={isPlaying || undefined}
        onClick={pause}
      />
      <div className="side-table" style={{ '--shape': size.width / size.height } as CSSProperties}>
        <GameCanvas
          size={size}
          program={table}
          running={isPlaying}
          label={`${info.title}, ${countOf(places.length, 'field')}`}
          transparent
        />
        {places.map(({ config, match, at }, i) => (
          <div
            key={i}
            className={runs[i] ? 'side-field done' : 'side-field'}
            style={{
              left: share(at.x, size.width),
              top: share(at.y, size.height),
              width: share(game.field.width, size.width),
              height: share(game.field.height, size.height),
            }}
          >
            <header data-seat={i}>
              <bdi translate="no">{displayName(config.player.name)}</bdi>
              <Hud readout={match.readout} config={config} />
            </header>
            {!isPlaying && <p className="chip">{seatName(table.seats[i] ?? 'mouse')}</p>}
          </div>
        ))}
      </div>
      {phase === 'counting' && <Countdown onDone={go} onCancel={pause} stepMs={800} />}
      {phase === 'paused' && !isOver && <Paused table={table} onResume={() => setPhase('counting')} />}
      {isOver && ending(ended)}
    </div>
  );
}
