import { useEffect, useState } from 'react';
import { placeRun } from '../../../formats/board-key';
import { afterPaint } from '../../base/activity';
import type { Goals } from '../../rivals/goals';
import { dailyOf, type Plan } from '../../play/plan';
import type { Match } from './match';

async function loadGoals(plan: Plan): Promise<Goals> {
  const { info, game, setup, speed, player } = plan;
  const { goalsOn } = await import('../../rivals/goals');
  return goalsOn(placeRun(info.id, game, setup, speed, dailyOf(plan)).board, player.id);
}

/** What there is to beat on this run's board. Passing each is marked in play, and on a course or level the best is a ghost. */
export function useGoals(plan: Plan, match: Match, isWanted: boolean): Goals | undefined {
  const [goals, setGoals] = useState<Goals>();
  // Play goes on without them if storage fails, which the result screen will report.
  useEffect(() => {
    return isWanted ? afterPaint(() => void loadGoals(plan).then(setGoals, () => {})) : undefined;
  }, [plan, isWanted]);
  useEffect(() => {
    let ahead = goals?.all.filter(({ rankBy, order }) => rankBy === 'score' && order <= -match.run.state.score) ?? [];
    return match.readout.store.subscribe(({ score }) => {
      const passed = ahead.findLast((goal) => -score < goal.order);
      if (!passed) return;
      ahead = ahead.filter((goal) => -score >= goal.order);
      match.celebrate(passed.cheer);
    });
  }, [goals, match]);
  const best = (plan.mode.kind === 'level' || plan.setup.level) && !plan.rival ? goals?.best : undefined;
  useEffect(() => {
    if (best) import('./own-best').then(({ chaseBest }) => chaseBest(match, best)).catch(() => {});
  }, [best, match]);
  return goals;
}
