import { useEffect, useState, type CSSProperties } from 'react';
import { placeRun } from '../../../formats/board-key';
import { displayName } from '../../../formats/names';
import type { State } from '../../../sim/rules';
import { afterPaint, useActivity } from '../../base/activity';
import { formatSetup } from '../../base/format';
import type { Goals } from '../../rivals/goals';
import type { MatchConfig } from '../../play/match-config';
import { useToday } from '../../base/today';
import { ControlsList } from '../../settings/ControlsList';
import { useUpright } from '../../field/useUpright';

const START = {
  mouse: 'Click to start',
  touch: 'Tap to start',
  keyboard: 'Press Space to start',
  gamepad: 'Press A to start',
};

export function describeMatch({
  info,
  game,
  mode,
  setup,
  speed,
  daily,
  rival,
  practice,
  turn,
  player,
}: MatchConfig): string {
  const text = formatSetup(mode, { ...placeRun(info.id, game, setup, speed, daily), speed, daily });
  if (practice) return `Practice · ${text}`;
  if (turn) return `${displayName(player.name)}’s turn · ${text}`;
  return rival ? `${text} · racing ${displayName(rival.result.name)}` : text;
}

export interface ReadyProps {
  config: MatchConfig;
  goals: Goals | undefined;
  onRestart: () => void;
}

const loadSetup = () => import('./ReadySetup');

/** Lies over the real field, and lets presses through to it. */
export function ReadyPrompt({ state, ...props }: ReadyProps & { state: State }) {
  const { config, goals, onRestart } = props;
  const { info, game, mode } = config;
  const device = useActivity((activity) => activity.device);
  const controls = game.controls(mode.id);
  const upright = useUpright();
  // A wide field that cannot turn has room beneath it.
  const beneath = upright && !game.upright && game.field.width > game.field.height;
  const share = beneath ? 0.94 : (((upright && game.upright) || game).promptAt?.(state) ?? (upright ? 0.42 : 0.6));
  const atDesk = device === 'mouse' || device === 'keyboard';
  const [later, setLater] = useState<Awaited<ReturnType<typeof loadSetup>>>();
  useEffect(() => afterPaint(() => void loadSetup().then(setLater, () => {})), []);
  const dayIsOver = useToday() !== config.daily && config.daily !== null;
  useEffect(() => {
    if (dayIsOver) onRestart();
  }, [dayIsOver, onRestart]);
  return (
    // Where a run starts from one spot, the game has moved the prompt away from it.
    <div
      className={game.startsOn && share > 0.5 ? 'ready-layer low' : 'ready-layer'}
      style={{ '--share': share } as CSSProperties}
    >
      {later && !config.practice && !config.turn && <later.ReadySetup {...props} />}
      <div className="ready panel" data-device={device}>
        <small>{describeMatch(config)}</small>
        <h2>{(device === 'mouse' && controls.mouseStart?.()) || START[device]}</h2>
        {config.closedDay && <strong>That day’s board is closed, so this run will not count for it.</strong>}
        <ControlsList game={info.id} controls={controls} device={atDesk ? 'mouse' : device} brief />
        {atDesk && <ControlsList game={info.id} controls={controls} device="keyboard" brief />}
        <small className="ready-goal">{later && goals && <later.ReadyGoal goals={goals} />}</small>
      </div>
    </div>
  );
}
