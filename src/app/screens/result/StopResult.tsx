import { useEffect, useRef } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { encoreOf } from '../../../games/catalog';
import { starsFor } from '../../../sim/stars';
import type { Difficulty } from '../../../sim/tuning';
import { goalText } from '../../../trail/goal-words';
import { nextAfter, starsAt } from '../../../trail/progress';
import { WALK } from '../../../trail/walk';
import { describeCount } from '../../../trail/view/stop-game';
import { formatDifficulty, formatNumber, formatResult } from '../../base/format';
import { packRun } from '../../exchange/links';
import { useSending } from '../../exchange/sending';
import { SpriteIcon } from '../../field/SpriteIcon';
import { Page } from '../../pages/Page';
import { paths, rematchPath } from '../../pages/paths';
import { useNames, usePlayer } from '../../players/players';
import { verdictOf } from '../../rivals/verdict';
import type { RunProps } from '../../runs/runs';
import { GoalPicture } from '../../trail/GoalPicture';
import { encorePath, stopOf, walkOn } from '../../trail/opened-stop';
import { useTrail } from '../../trail/stars';
import { words as trailWords } from '../../trail/words';
import { Icon } from '../../ui/Icon';
import { Stars } from '../../ui/Stars';
import { useFittingPreset } from './fitting';
import { useGuard } from './guard';
import { SaveState } from './SaveState';
import { words } from './stop.words';
import { Unlocked } from './Unlocked';
import { words as resultWords } from './words';

/** What the run came to, in the goal's own pictures. */
function Tally(props: RunProps) {
  const { brief, difficulty } = stopOf(props);
  const { count, cost } = props.finished.run.row.stats;
  if (brief.kind === 'lesson' || count === undefined || cost === undefined) return null;
  const goal = brief.goalAt(difficulty);
  return (
    <p className="stop-tally" dir="ltr">
      <SpriteIcon picture={brief.icons.count} />
      <b>{describeCount(goal, count)}</b>
      {goal.kind === 'reach' && <SpriteIcon picture={brief.icons.cost} />}
      {goal.kind === 'reach' && <b>{formatNumber(Math.ceil(cost * 10) / 10)}</b>}
    </p>
  );
}

export function StopResult(props: RunProps) {
  const { info, game, finished } = props;
  const { run } = finished;
  const { row } = run;
  const { place, brief, difficulty } = stopOf(props);
  const [navigate, guarded, name] = [useNavigate(), useGuard(), useNames()(row)];
  const isFromHall = useSearchParams()[0].get('from') === 'hall';
  const trail = useTrail(usePlayer().id);
  const preset = useFittingPreset(row, place, trail?.won);
  const primary = useRef<HTMLButtonElement>(null);
  const { copy, outcome: sent } = useSending({
    pack: () => packRun(game, run, name),
    text: resultWords.challenge({ name, mark: formatResult(row), game: info.title }),
    fileName: `${info.id}-challenge`,
  });
  useEffect(() => (guarded ? undefined : primary.current?.focus({ preventScroll: true })), [guarded]);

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
  const title = words.headline({ stars });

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
          <Tally {...props} />
          {row.rival && <p className="message">{verdictOf(row.rankBy, row, row.rival)}</p>}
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
          <div className={stars > 0 ? 'stop-ways' : 'stop-ways again'}>
            <button {...button(stars > 0)} onClick={() => go(onward)}>
              <span>
                {isFromHall
                  ? words.play({ game: encoreOf(info)?.title() ?? info.title })
                  : isEnd
                    ? trailWords.fireworks()
                    : words.nextStop()}
              </span>
              <Icon name="on" />
            </button>
            <button
              {...button(stars === 0)}
              data-restart={!guarded || undefined}
              onClick={() => go(rematchPath(game, run))}
            >
              <Icon name="again" />
              <span>{resultWords.playAgain()}</span>
            </button>
          </div>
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
          <SaveState finished={finished} />
        </div>
      </section>
    </Page>
  );
}
