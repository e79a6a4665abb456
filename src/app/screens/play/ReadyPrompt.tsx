import { useEffect, useReducer, type CSSProperties } from 'react';
import type { State } from '../../../sim/rules';
import { labelTuning } from '../../../sim/tuning';
import { afterPaint, useActivity } from '../../base/activity';
import { load, loaded } from '../../base/loader';
import { useToday } from '../../base/today';
import { useUpright } from '../../field/useUpright';
import { dailyOf } from '../../play/plan';
import { ControlsList } from '../../settings/ControlsList';
import type { ReadyProps } from './ReadySetup';
import { words } from './words';

const loadSetup = () => import('./ReadySetup');

/** The choices need the database, so the first frame goes without them. So does play, if they fail to load. */
function useSetup(): Awaited<ReturnType<typeof loadSetup>> | undefined {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const entry = loaded.get(loadSetup);
  const isHere = entry !== undefined && 'value' in entry;
  useEffect(() => {
    return isHere ? undefined : afterPaint(() => void load(loadSetup).then(refresh));
  }, [isHere]);
  return isHere ? (entry.value as Awaited<ReturnType<typeof loadSetup>>) : undefined;
}

/** Lies over the real field, and lets presses through to it. */
export function ReadyPrompt({ state, ...props }: ReadyProps & { state: State }) {
  const { plan, keeper, goals, visit } = props;
  const { info, game, mode } = plan;
  const device = useActivity((activity) => activity.device);
  const usual = game.controls(mode.id);
  const controls = { ...usual, touch: game.words.controls?.hint ?? usual.touch };
  const upright = useUpright();
  // A wide field that cannot turn has room beneath it.
  const beneath = upright && !game.upright && game.field.width > game.field.height;
  const share = beneath ? 0.94 : (((upright && game.upright) || game).promptAt?.(state) ?? (upright ? 0.42 : 0.6));
  const atDesk = device === 'mouse' || device === 'keyboard';
  const later = useSetup();
  // The choices above it then say all that the caption would.
  const isPlain =
    keeper.open === 'setup' &&
    plan.speed === 100 &&
    labelTuning(game.tuning, mode.id, plan.setup.tuning).difficulty !== 'custom';

  const dayIsOver = useToday() !== dailyOf(plan) && dailyOf(plan) !== null;
  const { restart } = visit;
  useEffect(() => {
    if (dayIsOver) restart();
  }, [dayIsOver, restart]);

  return (
    <div className={share >= 1 ? 'ready-layer edges' : 'ready-layer'} style={{ '--share': share } as CSSProperties}>
      {later && keeper.open !== 'nothing' && <later.ReadySetup {...props} />}
      <div className="ready panel" data-device={device}>
        <small className={isPlain ? 'unseen' : undefined}>{keeper.caption}</small>
        <h2>{(device === 'mouse' && controls.mouseStart?.()) || words.start[device]()}</h2>
        {plan.day?.isOpen === false && <strong>{words.closedDay()}</strong>}
        <ControlsList game={info.id} controls={controls} device={atDesk ? 'mouse' : device} brief />
        {atDesk && <ControlsList game={info.id} controls={controls} device="keyboard" brief />}
        <small className="ready-goal">{later && goals && <later.GoalAhead goals={goals} />}</small>
      </div>
    </div>
  );
}
