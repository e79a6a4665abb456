import { placeRun } from '../../../formats/board-key';
import { displayName } from '../../../formats/names';
import type { State } from '../../../sim/rules';
import { useActivity } from '../../model/activity';
import { formatSetup } from '../../model/format';
import type { MatchConfig } from '../../model/match-config';
import { ControlsList } from '../../widgets/ControlsList';
import { PlayerPicker } from '../../widgets/PlayerPicker';

const START = {
  mouse: 'Click to start',
  touch: 'Tap to start',
  keyboard: 'Press Space to start',
  gamepad: 'Press A to start',
};

export function describeMatch({ info, game, mode, setup, speed, daily, rival }: MatchConfig): string {
  const text = formatSetup(mode, { ...placeRun(info.id, game, setup, speed, daily), speed, daily });
  return rival ? `${text} · racing ${displayName(rival.result.name)}` : text;
}

interface Props {
  config: MatchConfig;
  state: State;
  onPlayerChange: () => void;
}

/** Lies over the real field, and lets presses through to it. */
export function ReadyPrompt({ config, state, onPlayerChange }: Props) {
  const { info, game, mode } = config;
  const device = useActivity((activity) => activity.device);
  const controls = game.controls(mode.id);
  const share = game.promptAt?.(state) ?? 0.6;
  const atDesk = device === 'mouse' || device === 'keyboard';
  return (
    <>
      <div className="ready panel" style={{ top: `${share * 100}%`, translate: `-50% ${-share * 100}%` }}>
        <small>{describeMatch(config)}</small>
        <h2>{(device === 'mouse' && controls.mouseStart) || START[device]}</h2>
        <ControlsList game={info.id} controls={controls} device={atDesk ? 'mouse' : device} brief />
        {atDesk && <ControlsList game={info.id} controls={controls} device="keyboard" brief />}
      </div>
      <div className="ready-edge">
        {game.field.width > game.field.height && (
          <p className="rotate-hint">Turn your device sideways for a bigger field.</p>
        )}
        <PlayerPicker value={config.player.id} onChange={onPlayerChange} />
      </div>
    </>
  );
}
