import { useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { displayName } from '../../../formats/names';
import type { GameProps } from '../../../games/contract';
import { isSameSeat, padOf, type Seat } from '../../../runtime/input/seats';
import { GameCanvas } from '../../field/GameCanvas';
import { Hud } from '../../field/Hud';
import { usePhase } from '../../field/usePhase';
import { Backdrop } from '../../pages/Backdrop';
import { describeSetup } from '../../play/keeper';
import type { Plan } from '../../play/plan';
import { useMusic } from '../../settings/music';
import { usePads, useTakesPad } from '../../settings/pads';
import { useScreen } from '../../ui/focus';
import { IconButton } from '../../ui/Icon';
import { rich } from '../../ui/rich';
import { shapeOf } from '../../ui/shape';
import { createBackStop, useBackStop } from './back-stop';
import { Countdown } from './Countdown';
import { keepMatch } from './keeping';
import { PauseMenu } from './PauseMenu';
import { seatName, useSeatPresses } from './seating';
import { words } from './side.words';
import { createTable, type Table } from './table';
import { words as playWords } from './words';

function Paused({
  table: { seats, places },
  onResume,
  onQuit,
}: {
  table: Table;
  onResume: () => void;
  onQuit: () => void;
}) {
  const { pads } = usePads();
  const [rejoined, setRejoined] = useState(0);
  const isUnplugged = (seat: Seat, among = pads): boolean =>
    padOf(seat) !== undefined && !among.some(({ index }) => index === padOf(seat));
  const lost = places[seats.findIndex((seat) => isUnplugged(seat))];

  useSeatPresses(seats, (seat) => {
    if (!lost || padOf(seat) === undefined) return;
    if (!seats.some((taken) => isSameSeat(taken, seat))) seats.splice(places.indexOf(lost), 1, seat);
    if (seats.some((each) => isUnplugged(each, usePads.getState().pads))) setRejoined(rejoined + 1);
    else onResume();
  });

  useTakesPad(lost !== undefined);

  const name = lost && <bdi translate="no">{displayName(lost.plan.player.name)}</bdi>;
  return (
    <PauseMenu
      title={playWords.paused()}
      note={name && <p role="alert">{rich(words.unplugged, { name })}</p>}
      onResume={onResume}
      onQuit={onQuit}
    />
  );
}

interface FieldProps {
  table: Table;
  place: Table['places'][number];
  /** Says who plays with what, and at which difficulty. */
  isLabelled: boolean;
}

/** One player's part of the table, which takes their input and keeps their run. */
function Field({ table: { size, seats, places }, place, isLabelled }: FieldProps) {
  const { plan, keeper, match, at } = place;
  const { field } = plan.game;
  const index = places.indexOf(place);
  const isOver = useStore(match.readout.store, ({ phase }) => phase === 'over');
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const stop = new AbortController();
    match.attach({ area: document.body, canvas: element.current, field }, stop.signal);
    keepMatch(match, plan, '', stop.signal);
    return () => stop.abort();
  }, [match, plan, field]);

  const share = (px: number, of: number): string => `${(100 * px) / of}%`;
  return (
    <div
      ref={element}
      className={isOver ? 'side-field done' : 'side-field'}
      style={{
        left: share(at.x, size.width),
        top: share(at.y, size.height),
        width: share(field.width, size.width),
        height: share(field.height, size.height),
      }}
    >
      <header data-seat={index}>
        <bdi translate="no">{displayName(plan.player.name)}</bdi>
        <Hud readout={match.readout} game={plan.game} mode={plan.mode} keeper={keeper} />
      </header>
      {isLabelled && (
        <p className="chip">
          <span>{seatName(seats[index] ?? 'mouse')}</span>
          <small>{describeSetup(plan)}</small>
        </p>
      )}
    </div>
  );
}

interface Props extends GameProps {
  plans: readonly Plan[];
  seats: readonly Seat[];
  /** Takes the ids of the runs, once all are over. There are none if the players left before the start. */
  onDone: (ids: readonly string[]) => void;
  children?: ReactNode;
}

export function Fields({ info, game, plans, seats, onDone, children }: Props) {
  const [backStop] = useState(createBackStop);
  const [phase, setPhase] = useState<'counting' | 'playing' | 'paused' | 'over'>('counting');
  const [hasBegun, setBegun] = useState(false);
  const [table] = useState(() => {
    const made: Table = createTable(plans, game.field, seats, () => {
      setPhase('over');
      backStop.remove(() => onDone(made.places.map(({ match }) => match.recording.id)));
    });
    return made;
  });
  const { size, places } = table;
  const isPlaying = phase === 'playing';
  const isLive = isPlaying || phase === 'counting';
  const shown = phase === 'counting' ? 'paused' : phase;

  const pause = useCallback(() => {
    setPhase((now) => (now === 'over' ? now : 'paused'));
    for (const { match } of places) match.pause();
  }, [places]);
  const go = useCallback(() => {
    setPhase('playing');
    setBegun(true);
    for (const { match } of places) match.resume();
  }, [places]);
  function quit(): void {
    if (!hasBegun) backStop.remove(() => onDone([]));
    else for (const { match } of places) match.stop('quit');
  }

  useScreen(info.title);
  useMusic(game, isPlaying);
  usePhase(shown);
  useTakesPad(isLive);
  useBackStop(backStop, isLive, pause);
  useLayoutEffect(() => {
    const stops = places.map(({ match }) =>
      match.readout.store.subscribe((now, before) => now.phase === 'paused' && before.phase === 'playing' && pause()),
    );
    return () => stops.forEach((stop) => stop());
  }, [places, pause]);

  return (
    <div className="screen side" data-game={info.id} data-phase={shown}>
      <Backdrop game={game} />
      <IconButton
        name="pause"
        label={playWords.pause()}
        disabled={!isPlaying}
        data-pause={isPlaying || undefined}
        onClick={pause}
      />
      <div className="side-table" style={shapeOf(size)}>
        <GameCanvas
          size={size}
          program={table}
          running={isPlaying}
          label={words.fields({ game: info.title, count: places.length })}
          transparent
        />
        {places.map((place) => (
          <Field key={place.match.recording.id} table={table} place={place} isLabelled={shown === 'paused'} />
        ))}
      </div>
      {phase === 'counting' && <Countdown onDone={go} onCancel={pause} stepMs={800} />}
      {phase === 'paused' && <Paused table={table} onResume={() => setPhase('counting')} onQuit={quit} />}
      {children && <div className="veil">{children}</div>}
    </div>
  );
}
