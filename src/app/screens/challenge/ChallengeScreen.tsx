import { useMemo } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import { displayName, fitName } from '../../../formats/names';
import { labelTuning } from '../../../sim/tuning';
import type { Challenge } from '../../exchange/challenge';
import { formatDay, formatDifficulty, formatResult } from '../../base/format';
import { paths } from '../../pages/paths';
import { verdictOf } from '../../rivals/verdict';
import { Figure } from '../../pages/Figure';
import { Page } from '../../pages/Page';
import { DemoCanvas, StillScenesButton } from '../../field/scenes';
import { TuningChanges } from '../../workshop/TuningChanges';
import { AddToBoards } from './AddToBoards';
import { SharedCreation } from './SharedCreation';
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words as common } from '../../base/words';
import { starsFor } from '../../../sim/stars';
import { Stars } from '../../ui/Stars';
import { shapeOf } from '../../ui/shape';
import { words } from './words';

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
      {words.accept()}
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
        {rich(words.run[byTime ? 'won' : 'scored'], {
          name: (
            <strong>
              <Name>{name}</Name>
            </strong>
          ),
          figure: formatResult({ ...run, mode: mode.id, rankBy: byTime ? 'time' : 'score' }),
        })}{' '}
        {run.speed && <span>{words.run.slowed({ percent: run.speed })}</span>}{' '}
        {run.assists && <span>{words.run.assisted()}</span>}
      </p>
      {run.rival && (
        <p>
          {words.run.reply({
            verdict: verdictOf(mode, run, { ...run.rival, name: fitName(run.rival.name) }, displayName(name)),
          })}
        </p>
      )}
      {mode.kind === 'stop' ? (
        <Stars count={starsFor(run.score)} />
      ) : (
        <dl className="figures two">
          <Figure stat="score" label={words.run.score()} value={run.score} />
          <Figure stat="ticks" label={words.run.time()} value={run.ticks} />
        </dl>
      )}
      <Accept race={race} />
      <p className="message" role="status">
        {words.run[replay ? 'checked' : run.follows ? 'cut' : 'bare']()}
      </p>
      {replay && (
        <Link className="button quiet" to={watch}>
          {words.run.watch()}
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
    <Page title={words.title()} info={info} game={game} tools={<StillScenesButton />}>
      <section className="panel with-demo" style={shapeOf(game.field)}>
        <div className="stack">
          <small>
            <span>{setup.level === undefined ? mode.title() : words.ownLevel()}</span> ·{' '}
            <span>{formatDifficulty(label)}</span>
            {run?.daily && <span>{` · ${common.setup.daily({ day: formatDay(run.daily) })}`}</span>}
          </small>
          <h1 className="game-title">{mode.kind === 'stop' ? game.words.goal() : info.title}</h1>
          {run ? (
            <RunChallenge {...props} />
          ) : (
            <SharedCreation challenge={challenge}>
              <Accept race={race} />
            </SharedCreation>
          )}
          {label.difficulty === 'custom' && <TuningChanges game={game} mode={mode.id} tuning={setup.tuning} />}
          {mode.kind !== 'stop' && <Link to={paths.guide(info.id, mode.id)}>{words.howToPlay()}</Link>}
        </div>
        <div className="stack demo">
          <DemoCanvas info={info} game={game} setup={preview} />
        </div>
      </section>
    </Page>
  );
}
