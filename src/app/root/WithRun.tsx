import { useCallback, useEffect, type ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { findGame, findMode } from '../../games/catalog';
import type { GameInfo, Mode } from '../../games/contract';
import { readJournal } from '../../storage/journal';
import { loadRun } from '../../storage/runs';
import { recentRun, useFinished, type Finished } from '../model/saving';
import { useQuery } from '../model/query';
import { keepJournalled } from '../model/recovery';
import { Link } from '../ui/Link';
import { Problem } from '../widgets/Problem';
import { useGame, type GameProps } from './WithGame';

export interface RunProps extends GameProps {
  mode: Mode;
  finished: Finished;
}

function Loaded({
  screen: Screen,
  info,
  ...rest
}: Omit<RunProps, 'game'> & { info: GameInfo; screen: ComponentType<RunProps> }) {
  const game = useGame(info);
  return game ? <Screen info={info} game={game} {...rest} /> : null;
}

/** Finds the run that the address names (in this tab, the journal or the database) and shows the screen with it. */
export function WithRun({ screen }: { screen: ComponentType<RunProps> }) {
  const { run: id = '' } = useParams();
  const recent = useFinished((all) => recentRun(all, id));
  const { data: stored, failure } = useQuery(useCallback(async () => (await loadRun(id)) ?? null, [id]));
  const journalled = !recent && readJournal(id)?.stage === 'ended';
  useEffect(() => {
    const entry = journalled && readJournal(id);
    if (entry) void keepJournalled(entry);
  }, [id, journalled]);

  const finished: Finished | undefined = recent ?? (stored ? { run: stored, save: 'saved' } : undefined);
  if (!finished) {
    if (journalled || (stored === undefined && !failure)) return null;
    const boards = (
      <Link className="button quiet" to="/leaderboards">
        Leaderboards
      </Link>
    );
    return (
      <Problem title={failure ? 'The run cannot be read' : 'No such run'} actions={boards}>
        {failure ??
          'This browser has no run at this address. Runs stay where they were played: to share one, send its challenge link.'}
      </Problem>
    );
  }
  const { row } = finished.run;
  const info = findGame(row.game);
  const mode = info && findMode(info, row.mode);
  if (!info || !mode)
    return (
      <Problem title="No such game">
        This run is of a game or mode that this version of the arcade does not have.
      </Problem>
    );
  return <Loaded screen={screen} info={info} mode={mode} finished={finished} />;
}
