import { useEffect, useMemo, useRef, useState, type CSSProperties } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { isFriend } from '../../../formats/rows';
import { nextMode } from '../../../games/catalog';
import type { Mode } from '../../../games/contract';
import { heldIn } from '../../../sim/offers';
import type { Picture } from '../../../runtime/art';
import { lastRun } from '../../../storage/last-run';
import { useBoardName } from '../../boards/board-name';
import { formatResult } from '../../base/format';
import { describeGoal } from '../../rivals/goals';
import { packRun } from '../../exchange/links';
import { difficultyQuery, paths, rematchPath, speedQuery } from '../../pages/paths';
import { changeChoices, useNames } from '../../players/players';
import type { RunProps } from '../../runs/runs';
import { useStanding } from '../../rivals/standing';
import { verdictOf } from '../../rivals/verdict';
import { EncoreDoor } from '../../pages/EncoreDoor';
import { Page } from '../../pages/Page';
import { PictureCanvas } from '../../field/scenes';
import { useSending } from '../../exchange/sending';
import { endingOf } from './ending';
import { Figures } from './Figures';
import { useGuard } from './guard';
import { More } from './More';
import { NameField } from './NameField';
import { Rewards } from './Rewards';
import { SaveState } from './SaveState';
import { useSigning } from './signing';
import { SuggestedPreset } from './SuggestedPreset';
import { useSuggestion } from './suggestion';
import { wayOut } from '../../play/keeper';
import { readBench } from '../../play/play-request';
import { words } from './words';
import { rich } from '../../ui/rich';
import { Picks } from '../../field/Picks';
import { ranOutOfTime } from '../../../formats/turn-id';
import { Button, press } from '../../../sim/input';
import { handOver } from '../../play/handover';

export function ResultScreen(props: RunProps) {
  const { info, game, mode, finished } = props;
  const { run, save } = finished;
  const { row } = run;
  const navigate = useNavigate();
  const test = readBench(useSearchParams()[0]);
  const guarded = useGuard();
  const primary = useRef<HTMLButtonElement>(null);
  // Naming the run changes its row, and nothing in its picture.
  const [{ ending, look, isLast }] = useState(() => ({
    ending: endingOf(props, run, finished.state),
    look: row.look,
    isLast: lastRun().id === row.id,
  }));
  const picture = useMemo<Picture>(
    () => ({ ...game.result, draw: (ctx, view) => game.result.draw(ctx, ending, view) }),
    [game, ending],
  );
  const { title: headline, cause } = ranOutOfTime(row)
    ? { title: words.timeUp.title(), cause: words.timeUp.cause() }
    : game.result.words(ending, look);
  const title = row.difficulty === 'gentle' && row.outcome === 'lost' ? words.goodTry() : headline;
  const suggestion = useSuggestion(row, isLast);
  const standing = useStanding(row, save);
  const boardName = useBoardName(game, mode, row.board);
  const name = useNames()(row);
  const signing = useSigning(run, isLast);
  const sending = {
    pack: () => packRun(game, run, name),
    text: words.challenge({ name, mark: formatResult(row), game: info.title }),
    fileName: `${info.id}-challenge`,
  };
  const { copy, outcome: sent } = useSending(sending);
  const next = row.outcome === 'won' && !row.levelHash && !row.rival ? nextMode(info, mode) : undefined;

  const go = (to: string): void => void navigate(to, { replace: true });
  const playAgain = (): void => go(rematchPath(run, { test }));
  function retry(): void {
    if (row.outcome === 'lost') handOver({ kind: 'press', input: press(Button.pointer) });
    playAgain();
  }
  function playNext({ id }: Mode): void {
    changeChoices(info.id, { mode: id });
    go(
      paths.play(info.id, {
        mode: id,
        difficulty: difficultyQuery(info.id, row.difficulty),
        speed: speedQuery(info.id, row.speed),
      }),
    );
  }
  useEffect(() => {
    if (!guarded && !document.activeElement?.matches('input, button, a'))
      primary.current?.focus({ preventScroll: true });
  }, [guarded]);
  const named = <bdi translate="no">{name}</bdi>;
  const verdict = row.rival && verdictOf(row.rankBy, row, row.rival);
  const leads = { ref: primary, 'data-primary': !guarded || undefined };

  return (
    <Page
      title={title}
      info={info}
      game={game}
      back={wayOut(info.id, mode.id, test)}
      spare
      className={guarded ? 'guarded' : ''}
    >
      <section className="panel result" data-outcome={row.outcome}>
        {save === 'failed' && <SaveState finished={finished} />}
        {/* Play again is the same for keys and screen readers. */}
        <div
          className="result-picture"
          role="presentation"

          style={{ '--shape': picture.width / picture.height } as CSSProperties}
          onClick={isLast ? retry : undefined}
        >
          <div className="result-frame">
            <PictureCanvas picture={picture} look={look} label={cause} />
          </div>
          {standing?.isNewBest && (
            <p className="rosette">
              <span>{words.newBest()}</span>
              <small>{rich(words.bestFor, { name: named })}</small>
            </p>
          )}
          {finished.state && standing && <Rewards game={game} run={run} bestBefore={standing.ownBest} />}
        </div>
        <div className="result-main">
          <header className="result-words">
            <small>{boardName}</small>
            <h1 className="game-title">{title}</h1>
            <p>{cause}</p>
            {verdict && <p className="message">{row.rival?.kind === 'link' ? words.reply({ verdict }) : verdict}</p>}
            {finished.crash && <p role="alert">{words.fault({ error: finished.crash })}</p>}
            <p className="unseen" aria-live="polite">
              {!guarded && words.announcement({ score: row.score })}
            </p>
          </header>
          <Figures mode={mode} row={row} standing={standing} />
          <p className="result-goal" data-next-goal={standing && ''}>
            {standing && describeGoal(standing.goals, row)}
          </p>
          <div className="row even result-next">
            {next && (
              <button {...leads} className="button large again" onClick={() => playNext(next)}>
                <span>{words.next()}</span>
                <span>{next.title()}</span>
              </button>
            )}
            <button
              {...(!next && leads)}
              className={next ? 'button quiet again' : 'button large again'}
              data-restart={!guarded || undefined}
              onClick={playAgain}
            >
              {game.words.calls && <span aria-hidden>{game.words.calls.again()}</span>}
              <span>{words.playAgain()}</span>
            </button>
          </div>
          <Picks game={game} held={heldIn(row.stats)} />
          <div className="stack tight">
            {isFriend(row) ? (
              <p>{rich(words.byFriend, { name: named })}</p>
            ) : (
              <NameField
                run={run}
                signing={signing}
                listening={!guarded && isLast}
                onEnter={() => primary.current?.focus()}
              />
            )}
            {save !== 'failed' && <SaveState finished={finished} />}
          </div>
        </div>
        <div className="result-more stack tight">
          <div className="row fill">
            {run.replay && (
              <Link className="button quiet" to={paths.replay(row.id)}>
                {words.watch()}
              </Link>
            )}
            {/* The screen holds eight controls at most. */}
            {!(suggestion && next) && (
              <Link className="button quiet" to={paths.board(info.id, { board: row.board })}>
                {words.leaderboard()}
              </Link>
            )}
            <button className="button quiet" onClick={copy}>
              {words.copyLink()}
            </button>
          </div>
          {sent}
          {suggestion && <SuggestedPreset row={row} preset={suggestion} />}
          {mode.kind !== 'encore' && !next && !suggestion && <EncoreDoor info={info} />}
          <More {...props} picture={picture} boardName={boardName} sending={sending} signing={signing} />
        </div>
      </section>
    </Page>
  );
}
