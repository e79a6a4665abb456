import { useEffect, useLayoutEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { RunRecord } from '../../../formats/rows';
import { afterPaint, useActivity } from '../../base/activity';
import { load } from '../../base/loader';
import { useLoaded } from '../../base/loading';
import { FieldLayout } from '../../field/FieldLayout';
import { GameCanvas } from '../../field/GameCanvas';
import { Hud } from '../../field/Hud';
import { Picks } from '../../field/Picks';
import { useUprightView } from '../../field/useUpright';
import { handOver, NOTHING, useHandover } from '../../play/handover';
import { keeperOf } from '../../play/keeper';
import type { Plan } from '../../play/plan';
import { ControlsList } from '../../settings/ControlsList';
import { useMusic } from '../../settings/music';
import { SystemButtons } from '../../settings/SystemButtons';
import { useScreen } from '../../ui/focus';
import { IconButton, IconLink } from '../../ui/Icon';
import { createBackStop, useBackStop } from './back-stop';
import { Countdown } from './Countdown';
import { keepMatch } from './keeping';
import { createMatch, type Next } from './match';
import type { OfferDialog } from './OfferDialog';
import { useGoals } from './passing';
import { PauseMenu } from './PauseMenu';
import { ReadyPrompt } from './ReadyPrompt';
import type { StopProps } from './StopLayer';
import type { Visit } from './visit';
import { startRecording } from './recording';
import { useStrayPresses } from './stray-presses';
import { words } from './words';
import { useTakesPad } from '../../settings/pads';

interface Props {
  plan: Plan;
  visit: Visit;
  /** Takes a run that has nowhere to lead. */
  onUnkept?: (run: RunRecord, next: Next) => void;
  /** Lies over the field, and takes the pad. */
  children?: ReactNode;
}

const loadStopLayer = () => import('./StopLayer');

/** Only a stop on the Trail needs it, so no game's first frame waits for it. */
function OverStop(props: StopProps) {
  const layer = useLoaded(loadStopLayer);
  return layer && <layer.StopLayer {...props} />;
}

function StopTools(props: Pick<StopProps, 'plan' | 'match' | 'phase'>) {
  const layer = useLoaded(loadStopLayer);
  return layer && <layer.SkipLesson {...props} />;
}

const loadOfferDialog = () => import('./OfferDialog');

/** It is first needed a whole stage after the first frame, and is fetched in between. */
function Offers(props: ComponentProps<typeof OfferDialog>) {
  const dialog = useLoaded(loadOfferDialog);
  return dialog && <dialog.OfferDialog {...props} />;
}

/** For the device that was in hand at the pause, so that no button moves under a press of another. */
function ControlsInHand(props: Pick<ComponentProps<typeof ControlsList>, 'game' | 'controls'>) {
  const [device] = useState(() => useActivity.getState().device);
  return <ControlsList {...props} device={device} brief />;
}

export function PlayScreen({ plan, visit, onUnkept, children }: Props) {
  const { info, game, mode } = plan;
  const [keeper] = useState(() => keeperOf(plan));
  const [handover] = useState(useHandover.getState);
  const [isCounting, setCounting] = useState(false);
  const [backStop] = useState(createBackStop);
  const [match] = useState(() => {
    const recording = startRecording(plan, keeper.runId, String(visit.params));
    function goOn(next: Next): void {
      const run = recording.record();
      if (next.kind === 'retry' && next.press && keeper.paths && keeper.canRestart)
        handOver({ kind: 'press', input: next.press });
      if (next.kind === 'restart') visit.restart();
      else if (next.kind === 'skip') visit.replace(next.to);
      else if (!keeper.paths) onUnkept?.(run, next);
      else visit.replace(next.kind === 'retry' ? keeper.paths.again(run) : keeper.paths.after(run));
    }
    return createMatch(plan, recording, {
      lastTick: keeper.lastTick,
      firstPress: handover.kind === 'press' ? handover.input : undefined,
      onDone: (next) => backStop.remove(() => goOn(next)),
    });
  });
  const { phase, question, held } = useStore(
    match.readout.store,
    useShallow((figures) => ({
      phase: figures.phase,
      question: figures.phase === 'playing' ? figures.question : null,
      held: figures.question && figures.held,
    })),
  );
  const offer = question ? JSON.stringify([question, held]) : null;
  const { isAwake, isEarly, isForGame } = useStrayPresses(phase === 'paused' ? phase : offer);
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const goals = useGoals(plan, match, keeper.hasGoals);
  const { upright, size, surround } = useUprightView(game, match);
  const isLive = phase === 'playing' || isCounting;

  useScreen(info.title);
  useTakesPad(isCounting || (phase !== 'paused' && !question && !children));
  useMusic(game, phase === 'ready' || phase === 'playing');
  useEffect(() => {
    handOver(NOTHING);
  }, []);
  useEffect(() => {
    return game.cards && afterPaint(() => void load(loadOfferDialog));
  }, [game]);
  useBackStop(backStop, isLive, () => {
    setCounting(false);
    match.pause();
  });
  useLayoutEffect(() => {
    if (!area.current || !canvas.current) return undefined;
    const stop = new AbortController();
    match.attach({ area: area.current, canvas: canvas.current, field: game.field }, stop.signal);
    if (keeper.paths) keepMatch(match, plan, visit.address, stop.signal);
    return () => stop.abort();
  }, [match, game, plan, keeper, visit.address]);

  const tools = (
    <>
      {mode.kind === 'stop' && <StopTools {...{ plan, match, phase }} />}
      {phase === 'ready' ? (
        <IconLink name="back" {...keeper.wayOut} data-back />
      ) : (
        <IconButton
          name="pause"
          label={words.pause()}
          disabled={phase !== 'playing'}
          data-pause={phase === 'playing' || undefined}
          onClick={match.pause}
          // A tap gives no click while another finger is down, or just after a flick.
          onPointerDown={(event) => event.pointerType === 'touch' && match.pause()}
        />
      )}
      <SystemButtons />
    </>
  );
  const controls = game.controls(mode.id);

  return (
    <FieldLayout
      ref={area}
      info={info}
      game={game}
      phase={phase}
      hud={
        <Hud
          readout={match.readout}
          game={game}
          mode={mode}
          keeper={keeper}
          rival={plan.rival?.result.name}
          best={goals?.best}
        />
      }
      tools={tools}
      surround={surround}
      className={phase === 'playing' && !question && controls.hideCursor ? 'no-cursor' : ''}
    >
      <GameCanvas
        ref={canvas}
        size={size}
        revision={upright}
        program={match}
        running={phase !== 'paused'}
        label={words.field({ game: info.title, mode: mode.title() })}
      />
      {mode.kind === 'stop' ? (
        <OverStop {...{ plan, keeper, visit, handover, match, phase }} />
      ) : (
        phase === 'ready' && <ReadyPrompt {...{ plan, keeper, visit, handover, goals }} state={match.run.state} />
      )}
      {question && (
        <Offers
          key={offer}
          game={game}
          question={question}
          held={held ?? {}}
          isAwake={isAwake}
          onPick={(index) => isEarly() || isForGame() || match.pick(index)}
          onPause={match.pause}
        />
      )}
      {isCounting && (
        <Countdown
          onDone={() => {
            setCounting(false);
            match.resume();
          }}
          onCancel={() => setCounting(false)}
        />
      )}
      {phase === 'paused' && !isCounting && (
        <PauseMenu
          title={plan.beginning.kind === 'resumed' ? words.pausedWhereLeft() : words.paused()}
          note={<small>{keeper.caption}</small>}
          onResume={() => setCounting(true)}
          onRestart={keeper.canRestart ? () => isForGame() || match.stop('restart') : undefined}
          onQuit={() => isForGame() || match.stop('quit')}
        >
          <Picks game={game} held={match.run.state.offers?.held ?? {}} />
          <ControlsInHand game={info.id} controls={controls} />
        </PauseMenu>
      )}
      {children}
    </FieldLayout>
  );
}
