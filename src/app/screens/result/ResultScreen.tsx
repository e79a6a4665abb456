import { useEffect, useMemo, useRef, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { isFriend } from '../../../formats/rows';
import { nextMode } from '../../../games/catalog';
import type { Mode } from '../../../games/contract';
import type { Picture } from '../../../runtime/art';
import { lastRun } from '../../../storage/last-run';
import { useBoardName } from '../../boards/board-name';
import { formatResult } from '../../base/format';
import { NextGoal } from '../../rivals/NextGoal';
import { Tile } from '../../ui/Icon';
import { packRun } from '../../exchange/links';
import { difficultyQuery, paths, rematchPath, speedQuery } from '../../pages/paths';
import { changeChoices, useNames } from '../../players/players';
import type { RunProps } from '../../runs/runs';
import { useStanding } from '../../rivals/standing';
import { verdictOf } from '../../rivals/verdict';
import { Page } from '../../pages/Page';
import { heldIn } from '../../../sim/offers';
import { Picks } from '../../field/Picks';
import { PictureCanvas } from '../../field/scenes';
import { useSending } from '../../exchange/sending';
import { endingOf } from './ending';
import { Score } from './Figures';
import { useGuard } from './guard';
import { Extras } from './Extras';
import { NameField } from './NameField';
import { NewMedal, Rewards } from './Rewards';
import { SaveState } from './SaveState';
import { useSigning } from './signing';
import { SuggestedPreset } from './SuggestedPreset';
import { useSuggestion } from './suggestion';
import { wayOut } from '../../play/keeper';
import { readBench } from '../../play/play-request';
import { words } from './words';
import { rich } from '../../ui/rich';
import { shapeOf } from '../../ui/shape';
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
  // A score that stands on a board apart says so at once.
  const isUsual = row.speed === 100 && row.difficulty !== 'custom' && !row.levelHash && !row.daily;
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
  const playAgain = (): void => go(rematchPath(game, run, { test }));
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
  const verdict = row.rival && verdictOf(mode, row, row.rival);
  const leads = { ref: primary, 'data-primary': !guarded || undefined };
  const tiles = (
    <>
      <div className="tiles">
        {run.replay && (
          <Link className="button quiet" to={paths.replay(row.id)} aria-label={words.watch()}>
            <Tile icon="film">{words.tiles.watch()}</Tile>
          </Link>
        )}
        <Link className="button quiet" to={paths.board(info.id, { board: row.board })}>
          <Tile icon="podium">{words.leaderboard()}</Tile>
        </Link>
        <button className="button quiet" aria-label={words.copyLink()} onClick={copy}>
          <Tile icon="send">{words.tiles.copyLink()}</Tile>
        </button>
      </div>
      {sent}
    </>
  );

  return (
    <Page title={title} info={info} game={game} back={wayOut(row, test)} spare className={guarded ? 'guarded' : ''}>
      <section className="panel result" data-outcome={row.outcome}>
        {save === 'failed' && <SaveState finished={finished} />}
        {finished.state && standing && <Rewards game={game} run={run} />}
        {/* Play again is the same for keys and screen readers. */}
        <div
          className="result-picture"
          role="presentation"
          style={shapeOf(picture)}
          onClick={isLast ? retry : undefined}
        >
          <PictureCanvas picture={picture} look={look} label={cause} />
        </div>
        <div className="result-main">
          <header className="result-words">
            {!isUsual && <small>{boardName}</small>}
            <h1 className="game-title">{title}</h1>
            {/* After a race, who won matters more than the cause, which the picture shows. */}
            {verdict ? (
              <p className="message">{row.rival?.kind === 'link' ? words.reply({ verdict }) : verdict}</p>
            ) : (
              <p>{cause}</p>
            )}
            {finished.crash && <p role="alert">{words.fault({ error: finished.crash })}</p>}
            <p className="unseen" aria-live="polite">
              {!guarded && words.announcement({ score: row.score })}
            </p>
          </header>
          <div className="prizes">
            {standing?.isNewBest && <p className="rosette">{words.newBest()}</p>}
            <Score mode={mode} row={row} />
            {finished.state && standing && <NewMedal row={row} bestBefore={standing.ownBest} />}
          </div>
          <p className="result-goal">{standing && <NextGoal goals={standing.goals} after={row} />}</p>
          <div className="row even result-next">
            {next && (
              <button {...leads} className="button large" title={next.title()} onClick={() => playNext(next)}>
                <Tile icon="play">{words.next()}</Tile>
              </button>
            )}
            <button
              {...(!next && leads)}
              className={next ? 'button quiet' : 'button large'}
              data-restart={!guarded || undefined}
              onClick={playAgain}
            >
              <Tile icon="again">{words.playAgain()}</Tile>
              {game.words.calls && mode.kind === 'plain' && <small aria-hidden>{game.words.calls.again()}</small>}
            </button>
          </div>
          <Picks game={game} held={heldIn(row.stats)} />
        </div>
        <div className="result-more stack tight">
          {suggestion ? <SuggestedPreset game={game} row={row} preset={suggestion} /> : tiles}
          {isFriend(row) ? (
            <p>{rich(words.byFriend, { name: <bdi translate="no">{name}</bdi> })}</p>
          ) : (
            <NameField
              run={run}
              signing={signing}
              listening={!guarded && isLast}
              onEnter={() => primary.current?.focus()}
            />
          )}
          {save !== 'failed' && <SaveState finished={finished} />}
          <Extras
            {...props}
            picture={picture}
            boardName={boardName}
            standing={standing}
            sending={sending}
            signing={signing}
          >
            {isUsual && <strong>{boardName}</strong>}
            {suggestion && tiles}
          </Extras>
        </div>
      </section>
    </Page>
  );
}
