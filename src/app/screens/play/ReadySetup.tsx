import { useState } from 'react';
import { Link } from 'react-router-dom';
import { orderOf } from '../../../formats/board-key';
import type { GameChoices, Player } from '../../../formats/rows';
import { labelTuning } from '../../../sim/tuning';
import { lastRun } from '../../../storage/last-run';
import { presetOptions, formatResult } from '../../base/format';
import type { Goals } from '../../rivals/goals';
import { difficultyQuery, paths } from '../../pages/paths';
import { changeChoices, usePlayers } from '../../players/players';
import { recentRun, useSaving, type Finished } from '../../runs/saving';
import { useStanding } from '../../rivals/standing';
import { IconLink } from '../../ui/Icon';
import { Tabs } from '../../ui/Tabs';
import { ModeTabs } from '../../pages/ModeTabs';
import { PlayerPicker } from '../../players/PlayerPicker';
import { useActivity } from '../../base/activity';
import { handOver, type Handover } from '../../play/handover';
import type { Keeper } from '../../play/keeper';
import type { Plan } from '../../play/plan';
import { choicesOf } from '../../players/choices';
import type { Visit } from './visit';
import { words } from './words';

export { GoalAhead } from '../../rivals/NextGoal';

export interface ReadyProps {
  plan: Plan;
  keeper: Keeper;
  visit: Visit;
  handover: Handover;
  goals: Goals | undefined;
}

/** The run just played in this tab, if it was of this mode. */
function useLastRun({ info, mode }: Plan): Finished | undefined {
  const [{ id = '' }] = useState(lastRun);
  const last = useSaving((all) => recentRun(all, id));
  return last?.run.row.game === info.id && last.run.row.mode === mode.id ? last : undefined;
}

/** One who skipped the result still sees how it went. */
function LastRun({ last: { run, save } }: { last: Finished }) {
  const { row } = run;
  const standing = useStanding(row, save);
  const ranks = orderOf(row) !== undefined;
  return (
    <Link
      className={`chip last-run ${save === 'failed' ? 'failed' : standing?.isNewBest ? 'cheering' : ''}`}
      to={paths.run(row.id)}
    >
      {words.lastRun[save === 'failed' ? 'failed' : standing?.isNewBest ? 'best' : 'plain']({
        mark: formatResult(ranks ? row : { ...row, rankBy: 'score' }),
      })}
    </Link>
  );
}

/** Changes who plays, the mode and the difficulty, each in one tap. */
export function ReadySetup({ plan, keeper, visit, handover }: ReadyProps) {
  const { info, game, mode, setup } = plan;
  const last = useLastRun(plan);
  const hasCompany = usePlayers().all.length > 1;
  const { difficulty } = labelTuning(game.tuning, mode.id, setup.tuning);
  const focus = handover.kind === 'focus' ? handover.tabs : undefined;
  const query = Object.fromEntries(visit.params);

  function choose(tabs: NonNullable<typeof focus>, choice: Pick<GameChoices, 'mode' | 'difficulty'>): void {
    changeChoices(info.id, choice.difficulty ? { ...choice, custom: undefined } : choice);
    // After a click, an arrow is meant for the game.
    if (useActivity.getState().device === 'keyboard') handOver({ kind: 'focus', tabs });
    const { seed, speed } = query;
    const kept = choice.difficulty ? {} : { difficulty: difficultyQuery(info.id, difficulty) };
    visit.replace(paths.play(info.id, { seed, speed, mode: choice.mode ?? mode.id, ...kept }));
  }

  /** They bring their own difficulty and speed, but not to a race, nor to a test of a difficulty. */
  function seat(player: Player): void {
    const isFixed = plan.rival || query.challenge || (plan.keeping.kind === 'test' && plan.keeping.bench === 'custom');
    // A run is named for its level only if it has one, and its tuning must then give way to a preset.
    const like = setup.level === undefined ? undefined : query.like;
    const difficulty = like || plan.day ? choicesOf(player, info).difficulty : undefined;
    const own = { like, difficulty, speed: undefined, custom: undefined };
    const sameMode = query.like ? { mode: mode.id } : {};
    visit.replace(paths.play(info.id, isFixed ? query : { ...query, ...sameMode, ...own }));
  }

  return (
    <div className="ready-setup">
      {keeper.open === 'setup' && (
        <>
          <ModeTabs
            info={info}
            mode={mode}
            focus={focus === 'difficulty' ? undefined : focus}
            onChange={({ id, kind }) =>
              choose(kind === 'level' && mode.kind === kind ? 'member' : 'mode', { mode: id })
            }
          />
          <Tabs
            legend={words.difficulty()}
            options={presetOptions()}
            value={difficulty}
            terse
            primary={focus === 'difficulty'}
            onChange={(id) => choose('difficulty', { difficulty: id })}
          />
        </>
      )}
      {hasCompany && <PlayerPicker value={plan.player.id} onChange={seat} />}
      {last && <LastRun last={last} />}
      {mode.kind === 'encore' && <IconLink name="help" label={words.howToPlay()} to={paths.guide(info.id, mode.id)} />}
    </div>
  );
}
