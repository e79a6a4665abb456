import { useCallback, useEffect, type ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { findCard, findMode } from '../../games/catalog';
import type { Card, Mode } from '../../games/contract';
import { readJournal } from '../../storage/journal';
import { loadRun } from '../../storage/runs';
import { recentRun, useFinished, type Finished } from '../session/finished';
import { useQuery } from '../session/query';
import { keepJournalled } from '../session/recovery';
import { Link } from '../shell/Link';
import { Problem } from '../shell/Problem';
import { useGame, type GameProps } from '../shell/WithGame';

export interface RunProps extends GameProps {
  mode: Mode;
  finished: Finished;
}

function Loaded({
  screen: Screen,
  card,
  ...rest
}: Omit<RunProps, 'game'> & { card: Card; screen: ComponentType<RunProps> }) {
  const game = useGame(card);
  return game ? <Screen card={card} game={game} {...rest} /> : null;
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
  const card = findCard(row.game);
  const mode = card && findMode(card, row.mode);
  if (!card || !mode)
    return (
      <Problem title="No such game">
        This run is of a game or mode that this version of the arcade does not have.
      </Problem>
    );
  return <Loaded screen={screen} card={card} mode={mode} finished={finished} />;
}
