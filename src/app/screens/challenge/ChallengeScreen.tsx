import { useMemo, type CSSProperties } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import { displayName, fitName } from '../../../formats/names';
import { labelTuning } from '../../../sim/tuning';
import type { Challenge } from '../../exchange/challenge';
import { formatDifficulty, formatNumber, formatTime } from '../../base/format';
import { paths } from '../../pages/paths';
import { verdictOf } from '../../rivals/verdict';
import { Figure } from '../../pages/Figure';
import { Page } from '../../pages/Page';
import { DemoCanvas, StillScenesButton } from '../../field/scenes';
import { TuningChanges } from '../../workshop/TuningChanges';
import { AddToBoards } from './AddToBoards';
import { SharedCreation } from './SharedCreation';

interface Props {
  challenge: Challenge;
  /** The addresses that play it, and watch its replay. */
  race: string;
  watch: string;
}

function Accept({ race }: { race: string }) {
  const navigate = useNavigate();
  return (
    <button className="button large" data-primary onClick={() => void navigate(race)}>
      Accept challenge
    </button>
  );
}

function RunChallenge({ challenge, race, watch }: Props) {
  const { info, game, setup, mode, name, run, replay } = challenge;
  if (!run) return null;
  const { board } = placeRun(info.id, game, setup, run.speed, run.daily);
  const byTime = mode.rankBy === 'time' && run.outcome === 'won';
  return (
    <>
      <p className="lead">
        <strong>
          <bdi translate="no">{displayName(name)}</bdi>
        </strong>{' '}
        {byTime ? `won in ${formatTime(run.ticks)}` : `scored ${formatNumber(run.score)}`}
        {run.speed && ` at ${run.speed}% speed`}
        {run.assists && ' with assists'}. Can you do better on the very same game?
      </p>
      {run.rival && (
        <p>It is a reply. {verdictOf(mode.rankBy, run, { ...run.rival, name: fitName(run.rival.name) }, name)}</p>
      )}
      <dl className="figures two">
        <Figure stat="score" label="Score" value={run.score} />
        <Figure stat="ticks" label="Time" value={run.ticks} />
      </dl>
      <Accept race={race} />
      <p className="message" role="status">
        {replay
          ? 'Checked: the replay was run again here, and gives this score.'
          : run.follows
            ? 'Unchecked: the link was cut short, and its replay is missing. You can still race its score as it rose.'
            : 'Unchecked: this link carries the score, but no replay to check it by.'}
      </p>
      {replay && (
        <Link className="button quiet" to={watch}>
          Watch
        </Link>
      )}
      <AddToBoards challenges={[challenge]} to={paths.board(info.id, { board })} />
    </>
  );
}

export function ChallengeScreen(props: Props) {
  const { challenge, race } = props;
  const { info, game, mode, setup, run } = challenge;
  const label = labelTuning(game.tuning, mode.id, setup.tuning);
  // The preview is on another seed, so that it gives nothing away.
  const preview = useMemo(() => ({ mode: setup.mode, tuning: setup.tuning, level: setup.level }), [setup]);
  return (
    <Page title="A challenge" info={info} game={game} tools={<StillScenesButton />}>
      <section className="panel with-demo" style={{ '--shape': game.field.width / game.field.height } as CSSProperties}>
        <div className="stack">
          <small>
            {setup.level === undefined ? mode.title() : 'A player’s own level'} · {formatDifficulty(label)}
            {run?.daily && ` · Daily ${run.daily}`}
          </small>
          <h1 className="game-title">{info.title}</h1>
          {run ? (
            <RunChallenge {...props} />
          ) : (
            <SharedCreation challenge={challenge}>
              <Accept race={race} />
            </SharedCreation>
          )}
          {label.difficulty === 'custom' && <TuningChanges game={game} mode={mode.id} tuning={setup.tuning} />}
          <Link to={`${paths.menu(info.id)}/how-to-play?mode=${mode.id}`}>How to play</Link>
        </div>
        <div className="stack demo">
          <DemoCanvas info={info} game={game} setup={preview} />
        </div>
      </section>
    </Page>
  );
}
