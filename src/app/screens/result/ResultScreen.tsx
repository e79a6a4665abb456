import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { orderOf } from '../../../formats/board-key';
import type { RunRow } from '../../../formats/rows';
import { heldIn } from '../../../sim/offers';
import type { Picture } from '../../../stage/art';
import { standingOf, type Standing } from '../../../storage/boards';
import { formatNumber, formatSetup } from '../../model/format';
import { againPath, paths } from '../../model/paths';
import { useQuery } from '../../model/query';
import type { RunProps } from '../../model/runs';
import { testedIn, wayOut } from '../../model/test-play';
import { EncoreDoor } from '../../widgets/EncoreDoor';
import { Held } from '../../widgets/Held';
import { Page } from '../../widgets/Page';
import { PictureCanvas, StillScenesButton } from '../../widgets/scenes';
import { compareWithRival } from './comparison';
import { endingOf } from './ending';
import { Figures } from './Figures';
import { NameField } from './NameField';
import { Rewards } from './Rewards';
import { SaveState } from './SaveState';
import { Sharing } from './Sharing';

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

export function ResultScreen(props: RunProps) {
  const { info, game, mode, finished } = props;
  const { run, save } = finished;
  const { row } = run;
  const navigate = useNavigate();
  const test = testedIn(useLocation().search);

  const guarded = useGuard();
  const again = useRef<HTMLButtonElement>(null);
  // Naming the run changes its row, and nothing in its picture.
  const [{ ending, look }] = useState(() => ({ ending: endingOf(props, run, finished.state), look: row.look }));
  const picture = useMemo<Picture>(
    () => ({ ...game.result, draw: (ctx, view) => game.result.draw(ctx, ending, view) }),
    [game, ending],
  );
  const { title, cause } = game.result.words(ending, look);
  const { data: standing } = useQuery(
    useCallback(async () => (save === 'saved' ? standingOf(row) : null), [row, save]),
  );
  // The last answer stays up while a new name is being saved, so that nothing blinks.
  const [shown, setShown] = useState<Standing>();
  if (standing && standing !== shown) setShown(standing);
  const menu = paths.menu(info.id);

  useEffect(() => {
    if (!guarded && !document.activeElement?.matches('input, button, a')) again.current?.focus({ preventScroll: true });
  }, [guarded]);

  return (
    <Page
      title={title}
      info={info}
      game={game}
      back={wayOut(info.id, mode.id, test)}
      tools={<StillScenesButton />}
      className={guarded ? 'guarded' : ''}
    >
      <section className="panel result" data-outcome={row.outcome}>
        <div className="result-main stack">
          <header className="result-words">
            <small>{formatSetup(mode, row)}</small>
            <h1 className="game-title">{title}</h1>
            <p>{cause}</p>
            {row.rival && (
              <p className="message">
                {compareWithRival(row, row.rival)} {row.rival.kind === 'link' && 'Copy your own link to reply.'}
              </p>
            )}
            {finished.crash && (
              <p role="alert">The game hit a fault and had to stop. Your score so far was kept. ({finished.crash})</p>
            )}
            <p className="unseen" aria-live="polite">
              {!guarded && `${title}. ${formatNumber(row.score)} points.`}
            </p>
          </header>
          <Figures game={game} mode={mode} row={row} standing={shown} />
          <Held game={game} held={heldIn(row.stats)} named />
          {finished.state && shown && <Rewards game={game} run={run} />}
          <button
            ref={again}
            className="button large again"
            data-primary={!guarded || undefined}
            data-restart={!guarded || undefined}
            onClick={() =>
              void navigate(run.race ? `${paths.play(info.id)}?${run.race}` : againPath(row, { test }), {
                replace: true,
              })
            }
          >
            {game.calls && <span aria-hidden>{game.calls.again}</span>}
            <span>Play again</span>
          </button>
          <div className="stack tight">
            <NameField run={run} onEnter={() => again.current?.focus()} />
            <SaveState finished={finished} />
          </div>
        </div>
        <div className="result-picture">
          <PictureCanvas picture={picture} look={look} label={cause} />
          {shown && isNewBest(row, shown) && <p className="rosette">New best!</p>}
        </div>
        <div className="result-more stack tight">
          {!mode.load && <EncoreDoor info={info} />}
          <Sharing {...props} picture={picture} />
          <nav className="row fill" aria-label="More">
            <Link className="button quiet" to={paths.board(info.id, { board: row.board })}>
              Leaderboard
            </Link>
            {row.levelHash || row.difficulty === 'custom' ? (
              <Link
                className="button quiet"
                to={paths.workshop(info.id, row.levelHash ? { tab: 'levels' } : { mode: mode.id })}
              >
                Workshop
              </Link>
            ) : (
              <Link className="button quiet" to={`${menu}/${game.levelSelect ? 'levels' : 'options'}`}>
                {game.levelSelect ? 'Levels' : 'Options'}
              </Link>
            )}
            <Link className="button quiet" to={`${menu}/how-to-play?mode=${mode.id}`}>
              How to play
            </Link>
          </nav>
        </div>
      </section>
    </Page>
  );
}
