import { useCallback } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { parseBoardKey, placeRun } from '../../../formats/board-key';
import { isDay, streakOf } from '../../../formats/days';
import { catalog, dailySetup, findMode } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { currentPreset } from '../../../sim/tuning';
import { allTallies, bestRun } from '../../../storage/boards';
import { speedOf } from '../../model/choices';
import { countOf, formatMark } from '../../model/format';
import { useGame } from '../../model/loading';
import { paths, speedQuery } from '../../model/paths';
import { useNames, usePlayer } from '../../model/players';
import { useQuery } from '../../model/query';
import { useToday } from '../../model/today';
import { Page } from '../../widgets/Page';
import { PasteChallenge } from '../../widgets/PasteChallenge';
import { Plate } from '../../widgets/Plate';
import { Calendar, formatDay } from './Calendar';

function useBestOn(board: string | undefined) {
  return useQuery(useCallback(async () => (board ? bestRun(board) : undefined), [board])).data;
}

type GameRowProps = { info: GameInfo; day: string; isToday: boolean; playedBoard: string | undefined };

function DailyGame({ info, day, isToday, playedBoard }: GameRowProps) {
  const game = useGame(info);
  const speed = speedOf(usePlayer(), info.id);
  const nameOf = useNames();
  const { mode } = dailySetup(info, day);
  const board =
    playedBoard ??
    (game && placeRun(info.id, game, { mode, tuning: currentPreset(game.tuning, 'normal') }, speed, day).board);
  const best = useBestOn(board);
  return (
    <li className="daily-game">
      <Plate info={info} />
      <p>
        <small>{findMode(info, mode)?.title}</small>
        {best ? (
          <Link to={paths.board(info.id, { board })}>
            <strong>{formatMark(best)}</strong> <bdi translate="no">{nameOf(best)}</bdi>
          </Link>
        ) : (
          <span>{playedBoard ? 'Played, not yet won' : 'Not played'}</span>
        )}
      </p>
      <Link
        className={isToday ? 'button' : 'button quiet'}
        to={paths.play(info.id, { daily: day, speed: speedQuery(info.id, parseBoardKey(board ?? '')?.speed ?? speed) })}
        aria-label={`${isToday ? 'Play' : 'Practise'} ${info.title}`}
      >
        {isToday ? 'Play' : 'Practise'}
      </Link>
    </li>
  );
}

export function DailyScreen() {
  const today = useToday();
  const asked = useSearchParams()[0].get('day') ?? '';
  const day = isDay(asked) && asked < today ? asked : today;
  const player = usePlayer();
  const { data: tallies = [], failure } = useQuery(allTallies);
  const dailies = tallies.flatMap((total) => {
    const daily = parseBoardKey(total.board)?.daily;
    return daily && total.playerId === player.id ? [{ ...total, daily }] : [];
  });
  const games = new Map<string, Set<string>>();
  for (const { daily, game } of dailies) games.set(daily, (games.get(daily) ?? new Set<string>()).add(game));
  const streak = streakOf(new Set(games.keys()), today);
  return (
    <Page title="Daily challenges">
      <section className="panel daily">
        <div className="stack">
          <h1>{day === today ? 'Today’s challenges' : formatDay(day, { dateStyle: 'long' })}</h1>
          <p>
            {day === today
              ? 'Everyone gets the same games today, each with a board of its own.'
              : 'This day’s boards are closed, but its games can still be practised.'}
          </p>
          {failure && <p role="alert">{failure}</p>}
          <ul className="stack tight">
            {catalog.map((info) => (
              <DailyGame
                key={info.id}
                info={info}
                day={day}
                isToday={day === today}
                playedBoard={dailies.find((total) => total.daily === day && total.game === info.id)?.board}
              />
            ))}
          </ul>
        </div>
        <div className="stack">
          <p className="streak">
            Streak <strong>{countOf(streak, 'day')}</strong>
          </p>
          <Calendar chosen={day} today={today} played={new Map([...games].map(([each, ids]) => [each, ids.size]))} />
          <h2>Got one from a friend?</h2>
          <PasteChallenge />
        </div>
      </section>
    </Page>
  );
}
