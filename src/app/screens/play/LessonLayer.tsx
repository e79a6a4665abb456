import { useStore } from 'zustand';
import type { Gauge } from '../../../games/contract';
import { bindActions, Pad, type ButtonName } from '../../../runtime/input/controls';
import { nextAfter } from '../../../trail/progress';
import { useActivity, type Phase } from '../../base/activity';
import { useUpright } from '../../field/useUpright';
import { paths } from '../../pages/paths';
import type { Plan } from '../../play/plan';
import { padName, useKeyNames } from '../../settings/ControlsList';
import { useSettings } from '../../settings/settings';
import { encorePath, stopOf } from '../../trail/opened-stop';
import { useTrail } from '../../trail/stars';
import { words } from '../../trail/words';
import { Icon } from '../../ui/Icon';
import type { Match } from './match';

interface Props {
  plan: Plan;
  match: Match;
  phase: Phase;
}

type Hint = NonNullable<Gauge['hint']>;

/** A direction of the field is another on the screen, where the field is shown turned. */
function useButton({ plan: { game }, match }: Props, way: Hint['way']): ButtonName | null {
  const turned = useUpright() ? game.upright : undefined;
  if (typeof way === 'string' || !way) return way;
  const [from, to] = [{ x: 0, y: 0 }, way].map((point) => turned?.toView(point, match.run.state) ?? point);
  const [x, y] = [(to?.x ?? 0) - (from?.x ?? 0), (to?.y ?? 0) - (from?.y ?? 0)];
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** The key, the pad's button or the stick that makes the move, as the player has them set. */
function GhostKey(props: Props & { hint: Hint; isPad: boolean }) {
  const { plan, phase, hint, isPad } = props;
  const [controls, keyName] = [plan.game.controls(plan.mode.id), useKeyNames()];
  const remaps = useSettings((settings) => settings.remaps[plan.info.id]);
  const button = useButton(props, hint.way);
  const action = bindActions(controls, remaps ?? {}).find((each) => each.button === button);
  if (!action) return null;
  const isSteering = typeof hint.way !== 'string';
  // A stick is no press, and only a press begins a run.
  const isStick = isPad && isSteering && controls.stick;
  if (isStick && phase !== 'ready') return <i className="ghost-stick" data-way={button} />;
  const [code = '', padButton = Pad.a] = [action.keys[0], isStick ? Pad.a : action.pad[0]];
  return (
    <kbd className="ghost-key" data-hold={hint.isHold || isSteering || undefined} data-key={isPad ? 'pad' : code}>
      {isPad ? padName(padButton) : keyName(code)}
    </kbd>
  );
}

/** A lesson shows no sentence. Its words are for screen readers, and its field shows a hand or a mouse itself. */
export function LessonLayer(props: Props) {
  const { match } = props;
  const hint = useStore(match.readout.store, ({ gauge }) => gauge?.hint);
  const device = useActivity((activity) => activity.device);
  return (
    <div className="lesson-layer" data-waiting={hint?.way ? '' : undefined}>
      <p className="unseen" aria-live="assertive">
        {hint?.text}
      </p>
      {hint && (device === 'keyboard' || device === 'gamepad') && (
        <div aria-hidden>
          <GhostKey {...props} hint={hint} isPad={device === 'gamepad'} />
        </div>
      )}
    </div>
  );
}

/** It stands among the tools, where no language makes it long enough to hide any of the field. */
export function SkipLesson({ plan, match, phase }: Props) {
  const trail = useTrail(plan.player.id);
  const { place, brief } = stopOf(plan);
  if (brief.kind !== 'lesson' || phase === 'over') return null;
  const next = nextAfter(trail?.won ?? new Map(), place);
  const isFromHall = plan.keeping.kind === 'stop' && plan.keeping.isFromHall;
  const onward = isFromHall ? encorePath(plan) : next ? paths.stop(next.id) : '/trail';
  return (
    <button className="chip lesson-skip" onClick={() => match.skip(onward)}>
      <span>{words.skip()}</span>
      <Icon name="stepOn" />
    </button>
  );
}
