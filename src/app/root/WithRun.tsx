import { useMemo, useState, type ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { useGame } from '../base/loading';
import { findRunMode, openRun } from '../runs/open-run';
import { useRun, type RunProps } from '../runs/runs';
import type { Finished } from '../runs/saving';
import { Problem } from '../pages/Problem';
import { words } from './words';

type Screen = ComponentType<RunProps>;

function Opened({ screen: Screen, finished }: { screen: Screen; finished: Finished }) {
  const { info, mode } = findRunMode(finished.run.row);
  const game = useGame(info, mode);
  // Naming the run changes its row, and nothing in how it is played.
  const [run] = useState(finished.run);
  const opened = useMemo(() => game && openRun(game, run), [game, run]);
  return opened && <Screen {...opened} finished={finished} />;
}

/** Finds the run that the address names, and shows the screen with it. */
export function WithRun({ screen }: { screen: Screen }) {
  const { data: finished, failure } = useRun(useParams().run ?? '');
  if (finished) return <Opened screen={screen} finished={finished} />;
  if (finished === undefined && !failure) return null;
  return (
    <Problem
      title={failure ? words.unreadableRun() : words.noRun.title()}
      action={{ to: '/leaderboards', label: words.leaderboards(), quiet: true }}
    >
      {failure ?? words.noRun.text()}
    </Problem>
  );
}
