import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useStore } from 'zustand';
import { GameCanvas } from '../../widgets/GameCanvas';
import { paths } from '../../model/paths';
import { useMusic } from '../../model/music';
import { useScreen } from '../../ui/focus';
import { Icon, IconButton } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { SystemButtons } from '../../widgets/SystemButtons';
import { useBest } from './best';
import { FieldLayout } from '../../widgets/FieldLayout';
import { Hud } from '../../widgets/Hud';
import { createMatch } from './match';
import { PauseMenu } from './PauseMenu';
import type { Plan } from '../../model/play-request';
import { ReadyPrompt } from './ReadyPrompt';

/** Keeps the screen from dimming, for those who play by gamepad or barely touch it. */
function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    const lock = navigator.wakeLock.request('screen').catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [wanted]);
}

export function PlayScreen({ plan, onRestart }: { plan: Plan; onRestart: () => void }) {
  const { info, game, mode } = plan;
  const navigate = useNavigate();
  // The result takes the play screen's place in the history, so that Back leads to where the player came from.
  // A row does not hold its rival's replay, so that entry keeps the address of a race, through reloads too.
  const state = plan.rival && `${paths.play(info.id)}?${plan.query}`;
  const [match] = useState(() => createMatch(plan, (id) => void navigate(paths.run(id), { replace: true, state })));
  const phase = useStore(match.readout.store, (figures) => figures.phase);
  const area = useRef<HTMLDivElement>(null);
  const best = useBest(plan, match);
  useScreen(info.title);
  useMusic(game, phase === 'ready' || phase === 'playing');
  useWakeLock(phase === 'playing');

  useLayoutEffect(() => {
    const canvas = area.current?.querySelector('canvas');
    if (!area.current || !canvas) return undefined;
    const stop = new AbortController();
    match.attach({ area: area.current, canvas, field: game.field }, stop.signal);
    return () => stop.abort();
  }, [match, game]);

  const tools = (
    <>
      {phase === 'ready' ? (
        <Link className="button quiet round" to={paths.menu(info.id)} aria-label="Menu" title="Menu" data-back>
          <Icon name="back" />
        </Link>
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
  const hideCursor = phase === 'playing' && game.controls(mode.id).hideCursor;
  return (
    <FieldLayout
      ref={area}
      info={info}
      game={game}
      phase={phase}
      hud={<Hud readout={match.readout} plan={plan} best={best} />}
      tools={tools}
      className={hideCursor ? 'no-cursor' : ''}
      takesPad={phase !== 'paused'}
    >
      <GameCanvas
        size={game.field}
        program={match}
        running={phase !== 'paused'}
        label={`${info.title}, ${mode.title}`}
      />
      {phase === 'ready' && <ReadyPrompt plan={plan} state={match.state} onPlayerChange={onRestart} />}
      {phase === 'paused' && <PauseMenu plan={plan} match={match} onRestart={onRestart} />}
    </FieldLayout>
  );
}
