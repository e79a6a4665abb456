import { useCallback } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import { isDay, streakOf } from '../../../formats/days';
import { allTallies } from '../../../storage/boards';
import { useAction } from '../../base/action';
import { countOf, formatNumber } from '../../base/format';
import { usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';
import { useTask } from '../../base/task';
import { useToday } from '../../base/today';
import { Message } from '../../ui/Message';
import { Page } from '../../pages/Page';
import { PasteChallenge } from '../../exchange/PasteChallenge';
import { copyText } from '../../exchange/sending';
import { Calendar, formatDay } from './Calendar';
import { DailyGame } from './DailyGame';
import { loadEntries, loadGames, summarise, useTargets } from './day';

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
  for (const { daily, game, board } of dailies)
    games.set(daily, (games.get(daily) ?? new Set<string>()).add(`${game} ${parseBoardKey(board)?.mode}`));
  const streak = streakOf(new Set(games.keys()), today);
  const { value: dealt, error } = useTask(useCallback(() => loadGames(day), [day]));
  const { data: entries = [] } = useQuery(
    useCallback(() => loadEntries(dealt ?? [], day, player), [dealt, day, player]),
  );
  const targets = useTargets(dealt);
  const { total, text } = summarise(day, entries, targets);
  const isCounted = entries.every(({ daily, own }) => !own || targets.has(daily));
  const { said, act } = useAction();
  if (error) throw error;
  const copy = async () => ((await copyText(text)) ? 'Copied, to paste into a chat.' : <pre>{text}</pre>);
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
            {entries.map((entry) => (
              <DailyGame key={entry.board} entry={entry} target={targets.get(entry.daily)} isToday={day === today} />
            ))}
          </ul>
          <div className="panel-head">
            <p>
              Your total:{' '}
              <strong className="lead" data-day-total>
                {isCounted ? formatNumber(total) : '…'}
              </strong>{' '}
              <br />
              <small>Meeting a target scores 100.</small>
            </p>
            <button className="button quiet" disabled={!isCounted || total === 0} onClick={() => act(copy)}>
              Copy my day
            </button>
          </div>
          <Message said={said} />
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
