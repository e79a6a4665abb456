import type { State } from '../../../sim/rules';
import { formatSetup } from '../../model/format';
import { placeRun } from '../../model/boards';
import { displayName } from '../../model/players';
import { useShell } from '../../model/activity';
import { ControlsList } from '../../widgets/ControlsList';
import type { Plan } from '../../model/play-request';
import { PlayerPicker } from '../../widgets/PlayerPicker';

const START = {
  mouse: 'Click to start',
  touch: 'Tap to start',
  keyboard: 'Press Space to start',
  gamepad: 'Press A to start',
};

export function describePlan({ info, game, mode, setup, speed, daily, rival }: Plan): string {
  const text = formatSetup(mode, { ...placeRun(info.id, game, setup, speed, daily), speed, daily });
  return rival ? `${text} · racing ${displayName(rival.result.name)}` : text;
}

interface Props {
  plan: Plan;
  state: State;
  onPlayerChange: () => void;
}

/** Lies over the real field, and lets presses through to it. */
export function ReadyPrompt({ plan, state, onPlayerChange }: Props) {
  const { info, game, mode } = plan;
  const device = useShell((shell) => shell.device);
  const controls = game.controls(mode.id);
  const share = game.promptAt?.(state) ?? 0.6;
  const atDesk = device === 'mouse' || device === 'keyboard';
  return (
    <>
      <div className="ready panel" style={{ top: `${share * 100}%`, translate: `-50% ${-share * 100}%` }}>
        <small>{describePlan(plan)}</small>
        <h2>{(device === 'mouse' && controls.mouseStart) || START[device]}</h2>
        <ControlsList game={info.id} controls={controls} device={atDesk ? 'mouse' : device} brief />
        {atDesk && <ControlsList game={info.id} controls={controls} device="keyboard" brief />}
      </div>
      <div className="ready-edge">
        {game.field.width > game.field.height && (
          <p className="rotate-hint">Turn your device sideways for a bigger field.</p>
        )}
        <PlayerPicker value={plan.player.id} onChange={onPlayerChange} />
      </div>
    </>
  );
}
