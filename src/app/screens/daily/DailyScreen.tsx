import { useCallback, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { isDay } from '../../../formats/days';
import { isDifficulty } from '../../../sim/tuning';
import { useAction } from '../../base/action';
import { formatDay, formatNumber, presetOptions } from '../../base/format';
import { useQuery } from '../../base/query';
import { useTask } from '../../base/task';
import { useToday } from '../../base/today';
import { Streak, usePlayedDays } from '../../boards/Streak';
import { copyText } from '../../exchange/clipboard';
import { PasteChallenge } from '../../exchange/PasteChallenge';
import { Page } from '../../pages/Page';
import { paths } from '../../pages/paths';
import { choicesOf } from '../../players/choices';
import { usePlayer } from '../../players/players';
import { Message } from '../../ui/Message';
import { More } from '../../ui/More';
import { rich } from '../../ui/rich';
import { Tabs } from '../../ui/Tabs';
import { Calendar } from './Calendar';
import { DailyRow, DailyTile, Special } from './DailyGame';
import { loadEntries, loadGames, summarise, useTargets, type DayEntry } from './day';
import { words } from './words';

export function DailyScreen() {
  const [today, player, navigate] = [useToday(), usePlayer(), useNavigate()];
  const [params] = useSearchParams();
  const day = [params.get('day') ?? ''].find((asked) => isDay(asked) && asked < today) ?? today;
  // Without one, each game is at the player's own.
  const difficulty = [params.get('difficulty')].find(isDifficulty);
  const { played, failure } = usePlayedDays(player.id);

  const { value: games, error } = useTask(
    useCallback(
      () => loadGames(day, (info) => difficulty ?? choicesOf(player, info).difficulty),
      [day, difficulty, player],
    ),
  );
  // The last games stay while the next are dealt, so that the calendar beneath them does not move.
  const [dealt, setDealt] = useState(games);
  if (games && games !== dealt) setDealt(games);
  const { latest: entries = [] } = useQuery(useCallback(() => loadEntries(dealt ?? [], player), [dealt, player]));
  const targets = useTargets(dealt);
  const { total, slowed, text } = summarise(day, entries, targets);
  const isCounted = entries.every(({ daily, own }) => !own || targets.has(daily));
  const { said, act } = useAction();
  if (error) throw error;

  const copy = async () => ((await copyText(text)) ? words.copy.done() : <pre>{text}</pre>);
  const dayPath = (other: string, preset = difficulty): string =>
    paths.daily({ day: other < today ? other : undefined, difficulty: preset });
  const propsOf = (entry: DayEntry) => ({ entry, target: targets.get(entry.daily), isToday: day === today });
  const [special, ...others] = entries;
  return (
    <Page title={words.title()} back="sign" className="top">
      <div className="panel stack daily">
        <header className="panel-head">
          <Streak played={played} today={today} />
          <Tabs
            legend={words.difficulty()}
            options={presetOptions()}
            value={difficulty ?? special?.daily.difficulty}
            terse
            onChange={(preset) => void navigate(dayPath(day, preset), { replace: true })}
          />
        </header>
        {day !== today && <p className="message">{words.closed({ day: formatDay(day, { dateStyle: 'long' }) })}</p>}
        {failure && <p role="alert">{failure}</p>}
        <div className="daily-games">
          {special && <Special {...propsOf(special)} />}
          <div className="game-tiles">
            {others.map((entry) => (
              <DailyTile key={entry.daily.info.id} {...propsOf(entry)} />
            ))}
            <div className="card daily-total">
              <p>
                {rich(words.total, { points: <strong data-day-total>{isCounted ? formatNumber(total) : '…'}</strong> })}
              </p>
              <button className="button quiet" disabled={!isCounted || total + slowed === 0} onClick={() => act(copy)}>
                {words.copy.button()}
              </button>
            </div>
          </div>
        </div>
        <Message said={said} />
        <More>
          <div className="columns">
            <div className="stack">
              <Calendar chosen={day} today={today} played={played} to={dayPath} />
              <small>
                <span>{words.scoring()}</span> {slowed > 0 && <span>{words.slowedTotal({ points: slowed })}</span>}
              </small>
              <PasteChallenge />
            </div>
            <ul className="records">
              {entries.map((entry) => (
                <DailyRow key={entry.board} {...propsOf(entry)} />
              ))}
            </ul>
          </div>
        </More>
      </div>
    </Page>
  );
}
