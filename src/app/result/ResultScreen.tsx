import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { Picture } from '../../stage/art';
import { orderOf } from '../../storage/board-key';
import { standingOf, type Standing } from '../../storage/boards';
import type { RunRow } from '../../storage/rows';
import { PictureCanvas, StillScenesButton } from '../canvas/scenes';
import { formatDifficulty, formatMark, formatNumber, formatStat, formatTime } from '../format';
import { paths } from '../paths';
import { useQuery } from '../session/query';
import { Page } from '../shell/Page';
import { againPath } from './again';
import { endingOf } from './ending';
import { NameField } from './NameField';
import { SaveState } from './SaveState';
import type { RunProps } from './WithRun';

/** Presses meant for the game that just ended must not leave the screen. */
const GUARD_MS = 500;

function useGuard(): boolean {
  const [guarded, setGuarded] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setGuarded, GUARD_MS, false);
    return () => clearTimeout(timer);
  }, []);
  return guarded;
}

function isNewBest(row: RunRow, { rank, ownBest }: Standing): boolean {
  if (rank === undefined || (row.rankBy === 'score' && row.score <= 0)) return false;
  return !ownBest || (orderOf(row) ?? Infinity) < (ownBest.order ?? Infinity);
}

function Figures({
  game,
  row,
  standing,
}: Pick<RunProps, 'game'> & { row: RunRow; standing: Standing | null | undefined }) {
  const timeFirst = row.rankBy === 'time' && row.outcome === 'won';
  return (
    <dl className="figures">
      <div className={timeFirst ? undefined : 'headline'}>
        <dt>Score</dt>
        <dd data-stat="score" data-value={row.score}>
          {formatNumber(row.score)}
        </dd>
      </div>
      <div className={timeFirst ? 'headline' : undefined}>
        <dt>Time</dt>
        <dd data-stat="ticks" data-value={row.ticks}>
          {formatTime(row.ticks)}
        </dd>
      </div>
      <div>
        <dt>Best</dt>
        <dd>{standing?.best ? formatMark(standing.best) : '–'}</dd>
      </div>
      <div>
        <dt>Rank</dt>
        <dd>{standing?.rank ? `${formatNumber(standing.rank)} of ${formatNumber(standing.of)}` : '–'}</dd>
      </div>
      {game.statColumns
        .filter((column) => column.modes?.includes(row.mode) ?? true)
        .map((column) => (
          <div key={column.id}>
            <dt>{column.label}</dt>
            <dd>{formatStat(column, row.stats[column.id])}</dd>
          </div>
        ))}
    </dl>
  );
}

export function ResultScreen({ card, game, mode, finished }: RunProps) {
  const { run, save } = finished;
  const { row } = run;
  const navigate = useNavigate();
  const guarded = useGuard();
  const again = useRef<HTMLButtonElement>(null);
  // Naming the run changes its row, and nothing in its picture.
  const [{ ending, look }] = useState(() => ({ ending: endingOf(game, run, finished.state), look: row.look }));
  const picture = useMemo<Picture>(
    () => ({ ...game.result, draw: (ctx, view) => game.result.draw(ctx, ending, view) }),
    [game, ending],
  );
  const { title, cause } = game.result.words(ending, look);
  const { data: standing } = useQuery(
    useCallback(async () => (save === 'saved' ? standingOf(row) : null), [row, save]),
  );
  const newBest = standing ? isNewBest(row, standing) : false;

  useEffect(() => {
    if (!guarded && !document.activeElement?.matches('input, button, a')) again.current?.focus({ preventScroll: true });
  }, [guarded]);

  return (
    <Page
      title={title}
      card={card}
      game={game}
      back={{ to: paths.menu(card.id), label: 'Menu' }}
      tools={<StillScenesButton />}
      className={guarded ? 'guarded' : ''}
    >
      <section className="panel result" data-outcome={row.outcome}>
        <div className="result-picture">
          <PictureCanvas picture={picture} look={look} label={cause} />
          {newBest && <p className="rosette">New best!</p>}
        </div>
        <header className="result-words">
          <small>
            {mode.title} · {formatDifficulty(row)}
          </small>
          <h1 className="game-title">{title}</h1>
          <p>{cause}</p>
          {finished.crash && (
            <p role="alert">The game hit a fault and had to stop. Your score so far was kept. ({finished.crash})</p>
          )}
        </header>
        <div className="result-figures stack">
          <Figures game={game} row={row} standing={standing} />
          <button
            ref={again}
            className="button large again"
            data-primary={!guarded || undefined}
            data-restart={!guarded || undefined}
            onClick={() => void navigate(againPath(game, row), { replace: true })}
          >
            {game.calls && <span aria-hidden>{game.calls.again}</span>}
            <span>Play again</span>
          </button>
        </div>
        <div className="result-name stack tight">
          <NameField run={run} onEnter={() => again.current?.focus()} />
          <SaveState finished={finished} />
        </div>
        <nav className="result-more row" aria-label="More">
          <Link className="button quiet" to={paths.board(card.id, { board: row.board })}>
            Leaderboard
          </Link>
          <Link className="button quiet" to={`${paths.menu(card.id)}/${game.levelSelect ? 'levels' : 'options'}`}>
            {game.levelSelect ? 'Levels' : 'Options'}
          </Link>
          <Link className="button quiet" to={`${paths.menu(card.id)}/how-to-play`}>
            How to play
          </Link>
        </nav>
      </section>
    </Page>
  );
}
