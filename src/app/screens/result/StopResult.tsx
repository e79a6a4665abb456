import { useEffect, useRef } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { encoreOf } from '../../../games/catalog';
import { POINTS_PER_STAR, starsFor } from '../../../sim/stars';
import type { Difficulty } from '../../../sim/tuning';
import { goalText } from '../../../trail/goal-words';
import { nextAfter, starsAt } from '../../../trail/progress';
import { WALK } from '../../../trail/walk';
import { formatDifficulty, formatResult } from '../../base/format';
import { packRun } from '../../exchange/links';
import { useSending } from '../../exchange/sending';
import { Page } from '../../pages/Page';
import { paths, rematchPath } from '../../pages/paths';
import { useNames, usePlayer, usePlayers } from '../../players/players';
import { verdictOf } from '../../rivals/verdict';
import type { RunProps } from '../../runs/runs';
import { GoalPicture } from '../../trail/GoalPicture';
import { encorePath, stopOf, walkOn } from '../../trail/opened-stop';
import { useTrail } from '../../trail/stars';
import { StopTally } from '../../trail/StopTally';
import { words as trailWords } from '../../trail/words';
import { Icon } from '../../ui/Icon';
import { Stars } from '../../ui/Stars';
import { useFittingPreset } from './fitting';
import { useGuard } from './guard';
import { SaveState } from './SaveState';
import { words } from './stop.words';
import { Unlocked } from './Unlocked';
import { words as resultWords } from './words';

export function StopResult(props: RunProps) {
  const { info, game, finished } = props;
  const { run } = finished;
  const { row } = run;
  const { place, brief, difficulty } = stopOf(props);
  const [navigate, guarded, name] = [useNavigate(), useGuard(), useNames()(row)];
  const isFromHall = useSearchParams()[0].get('from') === 'hall';
  const trail = useTrail(usePlayer().id);
  const hasCompany = usePlayers().all.length > 1;
  const preset = useFittingPreset(row, place, trail?.won);
  const primary = useRef<HTMLButtonElement>(null);
  const { copy, outcome: sent } = useSending({
    pack: () => packRun(game, run, name),
    text: resultWords.challenge({ name, mark: formatResult(row), game: info.title }),
    fileName: `${info.id}-challenge`,
  });
  useEffect(() => {
    if (!guarded) primary.current?.focus({ preventScroll: true });
  }, [guarded]);

  const stars = starsFor(row.score);
  const next = trail && nextAfter(trail.won, place);
  const isEnd = stars > 0 && trail !== undefined && (place === WALK.at(-1) || trail.lit === 1);
  const onward = isFromHall ? encorePath(props) : isEnd ? paths.fireworks() : next ? paths.stop(next.id) : '/trail';
  const go = (to: string): void => void navigate(to, { replace: true });
  function switchTo(fitting: Difficulty): void {
    walkOn(fitting, info.id);
    go(stars > 0 ? onward : paths.stop(place.id));
  }
  const button = (leads: boolean) =>
    leads
      ? { ref: primary, className: 'button large', 'data-primary': !guarded || undefined }
      : { className: 'button quiet' };
  const title = row.score < POINTS_PER_STAR / 2 ? resultWords.goodTry() : words.headline({ stars });
  const onwardButton = (
    <button key="onward" {...button(stars > 0)} onClick={() => go(onward)}>
      <span>
        {isFromHall
          ? words.play({ game: encoreOf(info)?.title() ?? info.title })
          : isEnd
            ? trailWords.fireworks()
            : words.nextStop()}
      </span>
      <Icon name="on" />
    </button>
  );
  const againButton = (
    <button
      key="again"
      {...button(stars === 0)}
      data-restart={!guarded || undefined}
      onClick={() => go(rematchPath(game, run))}
    >
      <Icon name="again" />
      <span>{resultWords.playAgain()}</span>
    </button>
  );

  return (
    <Page
      title={title}
      info={info}
      game={game}
      back={{ to: '/trail', label: trailWords.trail() }}
      spare
      className={guarded ? 'guarded' : ''}
    >
      <section
        className="panel stop-result"
        data-outcome={row.outcome}
        data-stop={place.id}
        data-stars={stars}
        data-lesson={place.kind === 'lesson' ? '' : undefined}
      >
        <header>
          <Stars count={stars} />
          <h1 className="game-title">{title}</h1>
          <p>{goalText(place)}</p>
          <StopTally game={game} run={row} />
          {row.rival && <p className="message">{verdictOf(props.mode, row, row.rival)}</p>}
          {finished.crash && <p role="alert">{resultWords.fault({ error: finished.crash })}</p>}
        </header>
        <div className="stack">
          {brief.kind === 'challenge' && (
            <GoalPicture
              brief={brief}
              difficulty={difficulty}
              stars={Math.max(stars, trail ? starsAt(trail.won, place) : 0)}
            />
          )}
          <div className="stop-ways">{stars > 0 ? [onwardButton, againButton] : [againButton, onwardButton]}</div>
          <Unlocked {...props} />
          {preset && (
            <button className="button" onClick={() => switchTo(preset)}>
              {words.switchTo({ difficulty: formatDifficulty({ difficulty: preset }) })}
            </button>
          )}
          {brief.kind === 'challenge' && (
            <div className="row fill">
              {run.replay && (
                <Link className="button quiet" to={paths.replay(row.id)}>
                  {resultWords.watch()}
                </Link>
              )}
              <Link className="button quiet" to={paths.board(info.id, { board: row.board })}>
                {resultWords.leaderboard()}
              </Link>
              <button className="button quiet" onClick={copy}>
                {resultWords.copyLink()}
              </button>
            </div>
          )}
          {sent}
          <SaveState finished={finished} namesOwner={hasCompany} />
        </div>
      </section>
    </Page>
  );
}
