import { useCallback, useMemo } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { boardCsv } from '../../../formats/csv';
import { Refusal } from '../../../formats/refusal';
import type { GameInfo, ModeProps } from '../../../games/contract';
import { statColumnsOf } from '../../../games/naming';
import { parseBoardKey } from '../../../formats/board-key';
import { findStopMode } from '../../../trail/modes';
import {
  boardPage,
  playerBests,
  previousPageKey,
  rankKeyOf,
  ranksOf,
  ranksOfAll,
  unrankedRuns,
} from '../../../storage/boards';
import type { StoredRun } from '../../../storage/database';
import type { RankKey } from '../../../storage/ranks';
import { inEnglish } from '../../../words/language';
import { useAction } from '../../base/action';
import { useBoardName } from '../../boards/board-name';
import { download } from '../../base/files';
import { useGame, useModes } from '../../base/loading';
import { marksOn } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { useNames, usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';
import { useToday } from '../../base/today';
import { Message } from '../../ui/Message';
import { BotRaces } from '../../rivals/BotRaces';
import { LoadingPage, Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { BoardFilters } from './BoardFilters';
import { BoardTable } from './BoardTable';
import { useDeleting } from './deleting';
import { entryTo } from './entry';
import { History } from './History';
import { Legend } from './Legend';
import { OwnPlace } from './OwnPlace';
import { useKeptScroll } from './scroll';
import { Unranked } from './Unranked';
import { readView, writeRankKey, type BoardView } from './view';
import { words as trailWords } from '../../trail/words';
import { words } from './words';

const PAGE_SIZE = 25;

interface BoardPage {
  runs: StoredRun[];
  /** Their ranks on the whole board, whatever the filters leave out. */
  ranks: number[];
  next?: RankKey;
  previous?: RankKey;
  /** It has runs, though none that ranks. */
  hasOnlyUnranked: boolean;
}

async function loadPage({ key, filter, bestsOnly, after }: BoardView): Promise<BoardPage> {
  const found = await (bestsOnly ? playerBests(key, filter) : boardPage(key, filter, PAGE_SIZE + 1, after));
  const runs = bestsOnly ? found : found.slice(0, PAGE_SIZE);
  const [ranks, previous] = await Promise.all([
    ranksOf(key, runs),
    after && previousPageKey(key, filter, PAGE_SIZE, after),
  ]);
  const last = found.length > runs.length ? runs.at(-1) : undefined;
  const hasOnlyUnranked = runs.length === 0 && (await unrankedRuns(key, {}, 1)).length > 0;
  return { runs, ranks, hasOnlyUnranked, next: last && rankKeyOf(last), previous };
}

function Board({ modes, view }: { modes: readonly ModeProps[]; view: BoardView }) {
  const [params] = useSearchParams();
  const { info, game, mode, key, board, filter, after } = view;
  const columns = statColumnsOf(game, mode.id);
  const { data: page, latest, failure } = useQuery(useCallback(() => loadPage(view), [view]));
  const hasShown = latest !== undefined;
  const { said, act } = useAction();
  const nameOf = useNames();
  const { data: entry } = useQuery(useCallback(() => entryTo(game, { key, board }), [game, key, board]));
  const name = useBoardName(game, mode, key);
  const isClosed = useToday() !== board.daily && board.daily !== null;
  const { remove, undoing } = useDeleting();
  useKeptScroll(page !== undefined);
  const pageAfter = (place: RankKey | undefined): string =>
    paths.board(info.id, { ...Object.fromEntries(params), after: place && writeRankKey(place) });

  async function exportCsv(): Promise<string> {
    const runs = await (view.bestsOnly ? playerBests(key, filter) : boardPage(key, filter, Infinity));
    const ranks = await ranksOfAll(key, runs);
    const csv = inEnglish(() => boardCsv(runs, ranks, statColumnsOf(game, mode.id), nameOf));
    download(new Blob([csv], { type: 'text/csv' }), `highwater-${key.replace(/\W/g, '-')}.csv`);
    return words.csv.done({ count: runs.length });
  }

  const marks = marksOn(key)
    .filter(({ order }) => order >= (after?.[0] ?? -Infinity) && order < (page?.next?.[0] ?? Infinity))
    .toReversed();
  return (
    <Page
      title={words.title()}
      info={info}
      game={game}
      back={
        mode.kind === 'stop'
          ? { to: '/trail', label: trailWords.trail() }
          : { to: paths.menu(info.id), label: words.menu() }
      }
      className="top"
    >
      <section className="panel stack roomy">
        <header className="panel-head">
          <div>
            <h1 className="game-title">{mode.kind === 'stop' ? game.words.goal() : info.title}</h1>
            <p>{`${name} · ${words.rankBy[mode.rankBy]()}`}</p>
          </div>
          {entry && (
            <Link className="button" to={paths.play(info.id, entry)}>
              {isClosed ? words.practise() : words.play()}
            </Link>
          )}
        </header>
        <BoardFilters modes={modes} view={view} />
        {failure && <p role="alert">{failure}</p>}
        {page && page.runs.length + marks.length > 0 && (
          <BoardTable
            game={game}
            board={key}
            marks={marks}
            runs={page.runs}
            ranks={page.ranks}
            mode={mode}
            columns={columns}
            onDelete={remove}
          />
        )}
        {page?.runs.length === 0 && (
          <div className="card stack board-empty">
            <h2>
              {Object.values(filter).some(Boolean) || filter.assisted === false || after
                ? words.empty.filtered()
                : words.empty[page.hasOnlyUnranked ? mode.rankBy : 'unplayed']()}
            </h2>
            {entry && marks.length === 0 && <BotRaces game={info.id} query={entry} />}
          </div>
        )}
        {(after ?? page?.next) && (
          <div role="group" className="row board-pages" aria-label={words.pages.label()}>
            {after && (
              <Link className="button quiet" to={pageAfter(page?.previous)}>
                {words.pages.previous()}
              </Link>
            )}
            {page?.next && (
              <Link className="button quiet" to={pageAfter(page.next)} onClick={() => scrollTo(0, 0)}>
                {words.pages.next()}
              </Link>
            )}
          </div>
        )}
        <div className="row">
          {page && page.runs.length + marks.length > 0 && <Legend runs={page.runs} hasMarks={marks.length > 0} />}
          <button className="button quiet" onClick={() => act(exportCsv)}>
            {words.csv.button()}
          </button>
        </div>
        <div className="in-sight">
          {page && <OwnPlace board={key} shown={page.runs} />}
          {undoing}
          <Message said={said} />
        </div>
        {/* They lie beneath the page, and would hold up its reads. */}
        {hasShown && <Unranked view={view} />}
        {hasShown && mode.kind !== 'stop' && <History board={key} filter={filter} />}
      </section>
    </Page>
  );
}

/** The game's modes or, on the board of a stop on the Trail, that stop alone. */
function useModesFor(info: GameInfo, params: URLSearchParams): ModeProps[] | undefined {
  const mode = findStopMode(info.id, parseBoardKey(params.get('board') ?? '')?.mode ?? params.get('mode') ?? '');
  const [listed, game] = [useModes(info), useGame(info, mode)];
  return useMemo(() => (mode ? game && [{ info, mode, game }] : listed), [info, mode, game, listed]);
}

export function BoardScreen({ info }: { info: GameInfo }) {
  const [params] = useSearchParams();
  const modes = useModesFor(info, params);
  const player = usePlayer();
  const today = useToday();
  const view = useMemo(() => {
    try {
      return modes && readView(info, modes, params, player, today);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }, [info, modes, params, player, today]);
  if (!modes || !view) return <LoadingPage game={info.id} />;
  if (!(view instanceof Refusal)) return <Board modes={modes} view={view} />;

  return (
    <Problem
      title={view.title ?? words.noBoard.title()}
      action={{ to: paths.board(info.id), label: words.noBoard.back({ game: info.title }) }}
    >
      {view.message}
    </Problem>
  );
}
