import { useCallback } from 'react';
import { useSearchParams } from 'react-router-dom';
import { isDay, streakOf } from '../../../formats/days';
import { useAction } from '../../base/action';
import { formatNumber } from '../../base/format';
import { usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';
import { useTask } from '../../base/task';
import { useToday } from '../../base/today';
import { Message } from '../../ui/Message';
import { Page } from '../../pages/Page';
import { PasteChallenge } from '../../exchange/PasteChallenge';
import { copyText } from '../../exchange/clipboard';
import { Calendar, formatDay } from './Calendar';
import { DailyGame } from './DailyGame';
import { loadEntries, loadGames, loadPlayedDays, summarise, useTargets } from './day';
import { rich } from '../../ui/rich';
import { words } from './words';

export function DailyScreen() {
  const today = useToday();
  const asked = useSearchParams()[0].get('day') ?? '';
  const day = isDay(asked) && asked < today ? asked : today;
  const player = usePlayer();
  const { data: played = new Map<string, number>(), failure } = useQuery(
    useCallback(() => loadPlayedDays(player.id), [player.id]),
  );
  const streak = streakOf(new Set(played.keys()), today);

  const { value: dealt, error } = useTask(useCallback(() => loadGames(day), [day]));
  const { data: entries = [] } = useQuery(
    useCallback(() => loadEntries(dealt ?? [], day, player), [dealt, day, player]),
  );
  const targets = useTargets(dealt);
  const { total, slowed, text } = summarise(day, entries, targets);
  const isCounted = entries.every(({ daily, own }) => !own || targets.has(daily));
  const { said, act } = useAction();
  if (error) throw error;
  const copy = async () => ((await copyText(text)) ? words.copy.done() : <pre>{text}</pre>);
  return (
    <Page title={words.title()}>
      <section className="panel daily">
        <div className="stack">
          <h1>{day === today ? words.today() : formatDay(day, { dateStyle: 'long' })}</h1>
          <p>{day === today ? words.open() : words.closed()}</p>
          {failure && <p role="alert">{failure}</p>}
          <ul className="stack tight">
            {entries.map((entry) => (
              <DailyGame key={entry.board} entry={entry} target={targets.get(entry.daily)} isToday={day === today} />
            ))}
          </ul>
          <div className="panel-head">
            <p>
              {rich(words.total, {
                points: (
                  <strong className="lead" data-day-total>
                    {isCounted ? formatNumber(total) : '…'}
                  </strong>
                ),
              })}
              <br />
              <small>
                <span>{words.scoring()}</span> {slowed > 0 && <span>{words.slowedTotal({ points: slowed })}</span>}
              </small>
            </p>
            <button className="button quiet" disabled={!isCounted || total + slowed === 0} onClick={() => act(copy)}>
              {words.copy.button()}
            </button>
          </div>
          <Message said={said} />
        </div>
        <div className="stack">
          <p className="streak">
            <span>{words.streak()}</span> <strong>{words.days({ count: streak })}</strong>
          </p>
          <Calendar chosen={day} today={today} played={played} />
          <h2>{words.paste()}</h2>
          <PasteChallenge />
        </div>
      </section>
    </Page>
  );
}
