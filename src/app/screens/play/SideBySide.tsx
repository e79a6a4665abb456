import { useCallback, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { orderOf } from '../../../formats/board-key';
import { displayName } from '../../../formats/names';
import type { Player, RunRecord } from '../../../formats/rows';
import type { GameProps, ModeProps } from '../../../games/contract';
import type { Seat } from '../../../stage/input/seats';
import { loadCup } from '../../../storage/cups';
import { choicesOf } from '../../players/choices';
import { waitingTurns } from '../../rivals/cup';
import { formatDifficulty, formatMark } from '../../base/format';
import { freshSeed, plainConfig, type MatchConfig } from '../../play/match-config';
import { paths } from '../../pages/paths';
import { addPlayer, usePlayer, usePlayers } from '../../players/players';
import { resolveTurn } from '../../play/resolve-turn';
import { useTask } from '../../base/task';
import { Select, Switch } from '../../ui/fields';
import { NameForm } from '../../players/NameForm';
import { Page } from '../../pages/Page';
import { Fields } from './Fields';
import { TakeSeats } from './TakeSeats';

const MOST_SEATS = 4;

async function cupConfigs(id: string): Promise<MatchConfig[]> {
  const cup = await loadCup(id);
  const turns = await Promise.allSettled((cup ? waitingTurns(cup) : []).slice(0, MOST_SEATS).map(resolveTurn));
  return turns.flatMap((turn) => (turn.status === 'fulfilled' ? turn.value : []));
}

/** Everyone meets the same seed, at their own difficulty. */
function freeConfigs({ info, game, mode }: ModeProps, players: readonly Player[]): MatchConfig[] {
  const seed = freshSeed();
  return players.map((player) =>
    plainConfig(
      { info, game },
      { kind: 'plain', mode, tuning: { difficulty: choicesOf(player, info).difficulty } },
      player,
      seed,
    ),
  );
}

function InCup({ info, game, cup }: GameProps & { cup: string }) {
  const { value: configs, error } = useTask(useCallback(() => cupConfigs(cup), [cup]));
  const [seats, setSeats] = useState<readonly Seat[]>();
  const back = <Navigate to={paths.cup(cup)} replace />;
  if (error || (configs && configs[0]?.info !== info)) return back;
  if (configs && seats) return <Fields info={info} game={game} configs={configs} seats={seats} ending={() => back} />;
  return (
    <Page title="Side by side" info={info} game={game} back={{ to: paths.cup(cup), label: 'Cup' }}>
      {configs && <TakeSeats configs={configs} onSeated={setSeats} />}
    </Page>
  );
}

function Results({ runs, onAgain, menu }: { runs: readonly RunRecord[]; onAgain: () => void; menu: string }) {
  const rows = runs
    .map(({ row }) => row)
    .toSorted((a, b) => (orderOf(a) ?? 1e9 - a.score) - (orderOf(b) ?? 1e9 - b.score));
  return (
    <div className="veil">
      <section className="panel narrow stack" aria-labelledby="over">
        <h2 id="over">Results</h2>
        <ol className="records">
          {rows.map((row) => (
            <li key={row.id}>
              <Link to={paths.run(row.id)}>
                <span>
                  <bdi translate="no">{displayName(row.playerName)}</bdi> <small>{formatDifficulty(row)}</small>
                </span>
                <strong>{orderOf(row) === undefined ? 'Not finished' : formatMark(row)}</strong>
              </Link>
            </li>
          ))}
        </ol>
        <div className="row even">
          <button className="button" data-restart onClick={onAgain}>
            Play again
          </button>
          <Link className="button quiet" to={menu}>
            Menu
          </Link>
        </div>
      </section>
    </div>
  );
}

function Free({ info, game }: GameProps) {
  const [current, { all }] = [usePlayer(), usePlayers()];
  const modes = info.modes.filter(({ kind }) => kind !== 'encore');
  const [modeId, setModeId] = useState(choicesOf(current, info).mode.id);
  const [ids, setIds] = useState([current.id]);
  const [configs, setConfigs] = useState<MatchConfig[]>();
  const [seats, setSeats] = useState<readonly Seat[]>();
  const mode = modes.find(({ id }) => id === modeId) ?? info.modes[0];
  const players = all.filter(({ id }) => ids.includes(id));
  const deal = (): void => setConfigs(freeConfigs({ info, game, mode }, players));
  const menu = paths.menu(info.id);
  if (configs && seats) {
    const ending = (runs: readonly RunRecord[]) => <Results runs={runs} onAgain={deal} menu={menu} />;
    return (
      <Fields key={configs[0]?.setup.seed} info={info} game={game} configs={configs} seats={seats} ending={ending} />
    );
  }
  return (
    <Page title="Side by side" info={info} game={game} back={{ to: menu, label: 'Menu' }}>
      {configs ? (
        <TakeSeats configs={configs} onSeated={setSeats} />
      ) : (
        <section className="panel narrow stack">
          <h1>Side by side</h1>
          <p>Two to four play the same game at once, each at their own difficulty.</p>
          <Select
            label="Mode"
            value={mode.id}
            options={modes.map(({ id, title }) => [id, title()])}
            onChange={setModeId}
          />
          <div className="row">
            {all.map(({ id, name }) => (
              <Switch
                key={id}
                label={displayName(name)}
                on={ids.includes(id)}
                onChange={(on) => setIds(on ? [...ids, id].slice(-MOST_SEATS) : ids.filter((each) => each !== id))}
              />
            ))}
          </div>
          <NameForm
            label="New player"
            action="Add"
            onName={(name) => setIds([...ids, addPlayer(name).id].slice(-MOST_SEATS))}
          />
          <button className="button large" data-primary disabled={players.length < 2} onClick={deal}>
            Take seats
          </button>
        </section>
      )}
    </Page>
  );
}

/** Two to four fields at once: for a cup's event, or by themselves. */
export function SideBySide(props: GameProps) {
  const cup = useSearchParams()[0].get('cup');
  return cup ? <InCup key={cup} {...props} cup={cup} /> : <Free {...props} />;
}
