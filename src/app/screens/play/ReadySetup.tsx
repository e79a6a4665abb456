import { useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { orderOf } from '../../../formats/board-key';
import type { GameChoices } from '../../../formats/rows';
import { isDifficulty, labelTuning } from '../../../sim/tuning';
import { lastRun } from '../../../storage/last-run';
import { DIFFICULTY_OPTIONS, formatMark } from '../../base/format';
import { describeGoal, type Goals } from '../../rivals/goals';
import type { MatchConfig } from '../../play/match-config';
import { paths } from '../../pages/paths';
import { changeChoices } from '../../players/players';
import { recentRun, useSaving, type Finished } from '../../runs/saving';
import { useStanding } from '../../rivals/standing';
import { testedIn } from '../../workshop/test-play';
import { Tabs } from '../../ui/Tabs';
import { ModeTabs } from '../../pages/ModeTabs';
import { PlayerPicker } from '../../players/PlayerPicker';
import type { ReadyProps } from './ReadyPrompt';

/** The run just played in this tab, if it was of this mode. */
function useLastRun({ info, mode }: MatchConfig): Finished | undefined {
  const [{ id = '' }] = useState(lastRun);
  const last = useSaving((all) => recentRun(all, id));
  return last?.run.row.game === info.id && last.run.row.mode === mode.id ? last : undefined;
}

export const ReadyGoal = ({ goals }: { goals: Goals }) => (
  <span data-next-goal>{describeGoal(goals, goals.best, { withGap: false })}</span>
);

/** One who skipped the result still sees how it went. */
function LastRun({ last: { run, save } }: { last: Finished }) {
  const { row } = run;
  const standing = useStanding(row, save);
  const ranks = orderOf(row) !== undefined;
  return (
    <Link className={standing?.isNewBest ? 'chip cheering' : 'chip'} to={paths.run(row.id)}>
      Last run: {formatMark(ranks ? row : { ...row, rankBy: 'score' })}
      {save === 'failed' ? '. Not saved!' : standing?.isNewBest && '. New best!'}
    </Link>
  );
}

/** Changes who plays, the mode and the difficulty, each in one tap. */
export function ReadySetup({ config, onRestart }: ReadyProps) {
  const { info, game, mode, setup, rival, daily, closedDay, player } = config;
  const [params, setParams] = useSearchParams();
  const last = useLastRun(config);
  const { difficulty } = labelTuning(game.tuning, mode.id, setup.tuning);
  const isFree = !rival && !daily && !closedDay && setup.level === undefined && !testedIn(String(params));

  function choose(choice: Pick<GameChoices, 'mode' | 'difficulty'>): void {
    changeChoices(info.id, choice.difficulty ? { ...choice, custom: undefined } : choice);
    const kept = {
      seed: params.get('seed'),
      speed: params.get('speed'),
      mode: mode.id,
      difficulty: isDifficulty(difficulty) && difficulty,
      ...choice,
    };
    setParams(
      Object.entries(kept).filter((entry): entry is [string, string] => Boolean(entry[1])),
      { replace: true },
    );
  }
  return (
    <div className="ready-setup">
      {isFree && <ModeTabs info={info} mode={mode} onChange={({ id }) => choose({ mode: id })} />}
      {isFree && (
        <Tabs
          legend="Difficulty"
          options={DIFFICULTY_OPTIONS}
          value={difficulty}
          onChange={(id) => choose({ difficulty: id })}
        />
      )}
      <PlayerPicker value={player.id} onChange={onRestart} />
      {last && <LastRun last={last} />}
    </div>
  );
}
