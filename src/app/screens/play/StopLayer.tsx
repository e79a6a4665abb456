import { useEffect, type CSSProperties } from 'react';
import { placeRun } from '../../../formats/board-key';
import { bestRun } from '../../../storage/boards';
import { loadRun } from '../../../storage/runs';
import { goalText } from '../../../trail/goal-words';
import { starsAt } from '../../../trail/progress';
import { useActivity, type Phase } from '../../base/activity';
import { presetOptions } from '../../base/format';
import { useUpright } from '../../field/useUpright';
import { paths } from '../../pages/paths';
import { handOver, type Handover } from '../../play/handover';
import type { Keeper } from '../../play/keeper';
import type { Plan } from '../../play/plan';
import { PlayerPicker } from '../../players/PlayerPicker';
import { usePlayers } from '../../players/players';
import { GoalPicture } from '../../trail/GoalPicture';
import { stopOf, walkOn } from '../../trail/opened-stop';
import { useTrail } from '../../trail/stars';
import { Icon } from '../../ui/Icon';
import { Tabs } from '../../ui/Tabs';
import { createGhost } from './ghost';
import { LessonLayer } from './LessonLayer';
import type { Match } from './match';
import type { Visit } from './visit';
import { words } from './words';

export { SkipLesson } from './LessonLayer';

export interface StopProps {
  plan: Plan;
  keeper: Keeper;
  visit: Visit;
  handover: Handover;
  match: Match;
  phase: Phase;
}

/** The best run on the stop's board, be it the household's or a friend's, is its ghost. */
async function chaseLeader(match: Match, plan: Plan): Promise<void> {
  const best = await bestRun(placeRun(plan.info.id, plan.game, plan.setup, plan.speed).board, { checkedOnly: true });
  const replay = best && (await loadRun(best.id))?.replay;
  if (!best || !replay) return;
  const result = { ...best, kind: 'run', name: '' } as const;
  match.chase(createGhost(plan, { kind: 'ghost', result, replay, look: best.look }));
}

function StopPrompt({ plan, keeper, visit, handover, match }: StopProps) {
  const { place, brief, difficulty } = stopOf(plan);
  const { game, mode } = plan;
  const device = useActivity((activity) => activity.device);
  const upright = useUpright();
  const hasCompany = usePlayers().all.length > 1;
  const trail = useTrail(plan.player.id);
  const wanted = ((upright && game.upright) || game).promptAt?.(match.run.state) ?? 0.5;
  // On an upright phone the card keeps to one end of the screen, so that the stop can be seen before it starts.
  const share = upright ? Number(wanted > 0.75) : Math.min(0.9, wanted);

  function choose(preset: typeof difficulty): void {
    walkOn(preset, plan.info.id);
    // After a click, an arrow is meant for the game.
    if (device === 'keyboard') handOver({ kind: 'focus', tabs: 'difficulty' });
    visit.replace(paths.stop(place.id));
  }

  return (
    <div
      className={wanted === 1 ? 'ready-layer under-field' : 'ready-layer'}
      style={{ '--share': share } as CSSProperties}
    >
      {keeper.open === 'setup' && (
        <div className="ready-setup">
          <Tabs
            legend={words.difficulty()}
            options={presetOptions()}
            value={difficulty}
            terse
            primary={handover.kind === 'focus'}
            onChange={choose}
          />
          {hasCompany && <PlayerPicker value={plan.player.id} onChange={() => visit.replace(paths.stop(place.id))} />}
        </div>
      )}
      <div className="ready panel stop-card">
        {plan.rival && <small>{keeper.caption}</small>}
        <h2>{goalText(place)}</h2>
        {brief.kind === 'challenge' && (
          <GoalPicture brief={brief} difficulty={difficulty} stars={trail ? starsAt(trail.won, place) : 0} />
        )}
        <p className="stop-start">
          <Icon name={device} />
          <span>{(device === 'mouse' && game.controls(mode.id).mouseStart?.()) || words.start[device]()}</span>
        </p>
      </div>
    </div>
  );
}

/** What lies over the field of a stop on the Trail. */
export function StopLayer(props: StopProps) {
  const { plan, match, phase } = props;
  const isLesson = stopOf(plan).brief.kind === 'lesson';
  useEffect(() => {
    // It plays as well without a ghost, if storage fails.
    if (!isLesson && !plan.rival) chaseLeader(match, plan).catch(() => {});
  }, [isLesson, match, plan]);
  if (isLesson) return <LessonLayer plan={plan} match={match} phase={phase} />;
  return phase === 'ready' && <StopPrompt {...props} />;
}
