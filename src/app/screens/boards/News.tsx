import { useEffect, useMemo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import type { Player } from '../../../formats/rows';
import { catalog } from '../../../games/catalog';
import { MEASURED } from '../../../games/marks';
import type { StoredRun } from '../../../storage/database';
import { formatResult, formatSetup } from '../../base/format';
import { useQuery } from '../../base/query';
import { MedalDisc } from '../../boards/Medals';
import { loadBests, markRace, marksOn, medalsFor } from '../../boards/medals';
import { Records } from '../../boards/Records';
import { CabinetScreen } from '../../field/GameTile';
import { paths } from '../../pages/paths';
import { choicesOf, originalMode } from '../../players/choices';
import { Who } from '../../players/Who';
import { findRunMode } from '../../runs/open-run';
import { Tile } from '../../ui/Icon';
import { rich } from '../../ui/rich';
import { lastLook, nearestPlace, noteLook, passesSince, type Pair } from './passes';
import { words as goalWords } from '../../rivals/goals.words';
import { words } from './words';

interface Props {
  player: Player;
  bests: readonly StoredRun[];
}

function Aim({ board: key, race, children }: { board: string; race: string; children: ReactNode }) {
  const board = parseBoardKey(key);
  if (!board) return null;
  const { info, mode } = findRunMode(board);
  return (
    <div className="aim" data-game={info.id} data-next-goal>
      <CabinetScreen info={info} />
      <p>
        <strong>{children}</strong>
        <span>
          <bdi>{info.title}</bdi>
        </span>
        <small>{formatSetup(mode, board)}</small>
      </p>
      <Link className="button" to={race}>
        <Tile icon="flag">{words.verbs.race()}</Tile>
      </Link>
    </div>
  );
}

function NextPlace({ ahead, behind }: Pair) {
  const name = <Who run={ahead} />;
  const [figure, own] = [formatResult(ahead), formatResult(behind)];
  return (
    <Aim board={ahead.board} race={paths.play(ahead.game, { rival: ahead.id })}>
      {figure === own ? rich(words.news.tied, { name, figure }) : rich(words.news.place, { name, figure, own })}
    </Aim>
  );
}

/** With nobody to catch, the next medal: where the player has lately been, or else in the first game that has one left. */
function NextMedal({ player, bests }: Props) {
  const own = bests.filter(({ playerId }) => playerId === player.id).toSorted((a, b) => b.date - a.date);
  const usual = catalog.flatMap((info) => {
    const start = `${info.id}~${originalMode(player, info).id}~${choicesOf(player, info).difficulty}.`;
    return [...MEASURED.keys()].findLast((key) => key.startsWith(start)) ?? [];
  });
  const [next] = [...own.map(({ board }) => board).filter((board) => usual.includes(board)), ...usual].flatMap(
    (board) => {
      const best = own.find((run) => run.board === board);
      const mark = marksOn(board)[best ? medalsFor(best).length : 0];
      return mark?.run ? { board, mark } : [];
    },
  );
  return (
    next && (
      <Aim board={next.board} race={markRace(next.board, next.mark.medal)}>
        <MedalDisc medal={next.mark.medal} />{' '}
        <span>{goalWords.next({ name: goalWords.names[next.mark.medal](), figure: formatResult(next.mark) })}</span>
      </Aim>
    )
  );
}

/** Everyone's bests, and who has passed whom among them since this player last looked, which is now. */
export function useNews(playerId: string): { bests: StoredRun[]; passes: Pair[] } | undefined {
  const load = useMemo(() => {
    const then = lastLook(playerId);
    return async () => {
      const bests = await loadBests();
      return { bests, passes: await passesSince(then, bests, playerId) };
    };
  }, [playerId]);
  const { data } = useQuery(load);
  useEffect(() => {
    if (data) noteLook(playerId, data.bests);
  }, [playerId, data]);
  return data;
}

/** Who passed whom, and the nearest place to win. */
export function News({ player, bests, passes }: Props & { passes: readonly Pair[] }) {
  const place = nearestPlace(bests, player.id);
  return (
    <section className="stack tight news" aria-label={words.news.title()}>
      <Records
        runs={passes.map(({ ahead }) => ahead)}
        lead={(run) => {
          const { behind = run } = passes.find(({ ahead }) => ahead === run) ?? {};
          return rich(words.news.passed, { ahead: <Who run={run} />, behind: <Who run={behind} /> });
        }}
        detail={(run) => findRunMode(run).info.title}
      />
      {place ? <NextPlace {...place} /> : <NextMedal player={player} bests={bests} />}
    </section>
  );
}
