import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { RunRecord } from '../../../formats/rows';
import { keepAwake } from '../../../stage/wake-lock';
import type { MatchConfig } from '../../play/match-config';
import { useMusic } from '../../settings/music';
import { afterPath, rematchPath } from '../../pages/paths';
import { testedIn, wayOut } from '../../workshop/test-play';
import { useScreen } from '../../ui/focus';
import { IconButton, IconLink } from '../../ui/Icon';
import { FieldLayout } from '../../field/FieldLayout';
import { GameCanvas } from '../../field/GameCanvas';
import { Hud } from '../../field/Hud';
import { SystemButtons } from '../../settings/SystemButtons';
import { useUprightView } from '../../field/useUpright';
import { createMatch } from './match';
import { OfferDialog } from './OfferDialog';
import { useGoals } from './passing';
import { PauseMenu } from './PauseMenu';
import { ReadyPrompt } from './ReadyPrompt';

function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    const stop = new AbortController();
    if (wanted) keepAwake(stop.signal);
    return () => stop.abort();
  }, [wanted]);
}

interface Props {
  config: MatchConfig;
  /** The address's query, which a race keeps in order to meet its rival again. */
  query: string;
  onRestart: () => void;
  /** Takes the place of going on to the result. */
  onDone?: (run: RunRecord, again: boolean) => void;
  /** Lies over the field, and takes the pad. */
  children?: ReactNode;
}

export function PlayScreen({ config, query, onRestart, onDone, children }: Props) {
  const { info, game, mode } = config;
  const navigate = useNavigate();
  const test = testedIn(query);
  // The result takes the play screen's place in the history, so that Back leads to where the player came from.

  const [match] = useState(() =>
    createMatch(
      config,
      query,
      onDone ??
        ((run, again) =>
          void navigate(again && !config.turn ? rematchPath(run, { test }) : afterPath(run.row.id, { test }), {
            replace: true,
          })),
    ),
  );
  const phase = useStore(match.readout.store, (figures) => figures.phase);
  const { question, held } = useStore(
    match.readout.store,
    useShallow((figures) => ({ question: figures.question, held: figures.question && figures.held })),
  );
  const area = useRef<HTMLDivElement>(null);
  const goals = useGoals(config, match);
  const { upright, size, surround } = useUprightView(game, match);
  useScreen(info.title);
  useMusic(game, phase === 'ready' || phase === 'playing');
  useWakeLock(phase === 'playing');

  useLayoutEffect(() => {
    const canvas = area.current?.querySelector<HTMLElement>('[data-phase] > canvas');
    if (!area.current || !canvas) return undefined;
    const stop = new AbortController();
    match.attach({ area: area.current, canvas, field: game.field }, stop.signal);
    return () => stop.abort();
  }, [match, game]);

  const tools = (
    <>
      {phase === 'ready' ? (
        <IconLink
          name="back"
          {...(config.turn ? { to: afterPath(config.turn.id), label: 'Cup' } : wayOut(info.id, mode.id, test))}
          data-back
        />
      ) : (
        <IconButton
          name="pause"
          label="Pause"
          disabled={phase !== 'playing'}
          data-pause={phase === 'playing' || undefined}
          onClick={() => match.pause()}
          // A tap gives no click while another finger is down, or just after a flick.
          onPointerDown={(event) => event.pointerType === 'touch' && match.pause()}
        />
      )}
      <SystemButtons />
    </>
  );
  const hideCursor = phase === 'playing' && !question && game.controls(mode.id).hideCursor;
  return (
    <FieldLayout
      ref={area}
      info={info}
      game={game}
      phase={phase}
      hud={<Hud readout={match.readout} config={config} best={goals?.best} />}
      tools={tools}
      surround={surround}
      className={hideCursor ? 'no-cursor' : ''}
      takesPad={phase !== 'paused' && !question && !children}
    >
      <GameCanvas
        size={size}
        revision={upright}
        program={match}
        running={phase !== 'paused'}
        label={`${info.title}, ${mode.title()}`}
      />
      {phase === 'ready' && <ReadyPrompt config={config} state={match.run.state} goals={goals} onRestart={onRestart} />}
      {phase === 'playing' && question && (
        <OfferDialog
          key={JSON.stringify(question)}
          game={game}
          question={question}
          held={held ?? {}}
          onPick={match.pick}
          onPause={match.pause}
        />
      )}
      {phase === 'paused' && <PauseMenu config={config} match={match} onRestart={onRestart} />}
      {children}
    </FieldLayout>
  );
}
