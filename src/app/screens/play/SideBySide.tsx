import { useCallback, useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { findPlayer } from '../../../formats/roster';
import type { Player, RunRow } from '../../../formats/rows';
import type { GameProps } from '../../../games/contract';
import type { Seat } from '../../../runtime/input/seats';
import { loadCup } from '../../../storage/cups';
import { useAction } from '../../base/action';
import { useTask } from '../../base/task';
import { Page } from '../../pages/Page';
import { paths } from '../../pages/paths';
import { freshSeed, type Plan } from '../../play/plan';
import { parseRequest } from '../../play/play-request';
import { resolveRequest } from '../../play/resolve-request';
import { resolveTurn } from '../../play/resolve-turn';
import { originalMode } from '../../players/choices';
import { NameForm } from '../../players/NameForm';
import { usePlayer, usePlayers } from '../../players/players';
import { playerNamed, waitingTurns } from '../../rivals/cup';
import { Select, Switch } from '../../ui/fields';
import { Message } from '../../ui/Message';
import { Fields } from './Fields';
import { words } from './side.words';
import { SideResults } from './SideResults';
import { TakeSeats } from './TakeSeats';

const MOST_SEATS = 4;

async function cupPlans(id: string): Promise<Plan[]> {
  const cup = await loadCup(id);
  const turns = await Promise.allSettled((cup ? waitingTurns(cup) : []).slice(0, MOST_SEATS).map(resolveTurn));
  return turns.flatMap((turn) => (turn.status === 'fulfilled' ? turn.value : []));
}

function InCup({ info, game, cup }: GameProps & { cup: string }) {
  const navigate = useNavigate();
  const { value: plans, error } = useTask(useCallback(() => cupPlans(cup), [cup]));
  const [seats, setSeats] = useState<readonly Seat[]>();
  const to = paths.cup(cup);
  if (error || (plans && plans[0]?.info !== info)) return <Navigate to={to} replace />;
  if (plans && seats)
    return (
      <Fields info={info} game={game} plans={plans} seats={seats} onDone={() => void navigate(to, { replace: true })} />
    );
  return (
    <Page title={words.title()} info={info} game={game} back={{ to, label: words.cup() }}>
      {plans && <TakeSeats plans={plans} onSeated={setSeats} />}
    </Page>
  );
}

function Lobby({
  info,
  onChosen,
}: Pick<GameProps, 'info'> & { onChosen: (mode: string, players: Player[]) => Promise<undefined> }) {
  const [current, { all }] = [usePlayer(), usePlayers()];
  const [mode, setMode] = useState(originalMode(current, info).id);
  const [ids, setIds] = useState([current.id]);
  const [typed, setTyped] = useState('');
  const { said, act } = useAction();
  const withPlayer = (id: string): string[] => [...new Set([...ids, id])].slice(-MOST_SEATS);

  function start(): Promise<undefined> {
    const chosen = typed.trim() ? withPlayer(playerNamed(typed).id) : ids;
    return onChosen(
      mode,
      usePlayers.getState().all.filter(({ id }) => chosen.includes(id)),
    );
  }

  return (
    <section className="panel narrow stack">
      <h1>{words.title()}</h1>
      <p>{words.about()}</p>
      <Select
        label={words.mode()}
        value={mode}
        options={info.modes.filter(({ kind }) => kind !== 'encore').map(({ id, title }) => [id, title()])}
        onChange={setMode}
      />
      <div className="row">
        {all.map(({ id, name }) => (
          <Switch
            key={id}
            label={displayName(name)}
            on={ids.includes(id)}
            onChange={(on) => setIds(on ? withPlayer(id) : ids.filter((each) => each !== id))}
          />
        ))}
      </div>
      <NameForm
        label={words.newPlayer()}
        action={words.add()}
        anyone
        onText={setTyped}
        onName={(name) => setIds(withPlayer(playerNamed(name).id))}
      />
      <button
        className="button large"
        data-primary
        disabled={ids.length + (typed.trim() ? 1 : 0) < 2}
        onClick={() => act(start)}
      >
        {words.takeSeats()}
      </button>
      <Message said={said} />
    </section>
  );
}

function Free({ info, game, runs }: GameProps & { runs: string | null }) {
  const navigate = useNavigate();
  const [plans, setPlans] = useState<readonly Plan[]>();
  const [seats, setSeats] = useState<readonly Seat[]>();
  const show = (ids?: string): void => void navigate(paths.sideBySide(info.id, { runs: ids }), { replace: true });

  /** Everyone meets the same seed, with their own choices. */
  async function deal(mode: string, players: readonly Player[]): Promise<undefined> {
    const [params, seedChosen] = [new URLSearchParams({ mode, seed: freshSeed() }), false];
    const dealt = players.map((player) => resolveRequest(info, parseRequest(info, params, player), player));
    setPlans(players.length < 2 ? undefined : (await Promise.all(dealt)).map((plan) => ({ ...plan, seedChosen })));
  }
  async function again(rows: readonly RunRow[]): Promise<void> {
    const ids = plans?.map(({ player }) => player.id) ?? rows.map(({ playerId }) => playerId);
    const players = ids.flatMap((id) => findPlayer(usePlayers.getState().all, id) ?? []);
    if (players.length < ids.length) setSeats(undefined);
    await deal(rows[0]?.mode ?? '', players);
    show();
  }
  function onDone(ids: readonly string[]): void {
    if (ids.length > 0) return show(ids.join());
    setPlans(undefined);
    setSeats(undefined);
  }

  // The results are in the address, so that Back from one of them finds the rest.
  const results = runs && <SideResults info={info} game={game} ids={runs} onAgain={(rows) => void again(rows)} />;
  if (plans && seats)
    return (
      <Fields key={plans[0]?.setup.seed} info={info} game={game} plans={plans} seats={seats} onDone={onDone}>
        {results}
      </Fields>
    );
  return (
    <Page title={words.title()} info={info} game={game} back={{ to: paths.menu(info.id), label: words.menu() }}>
      {results || (plans ? <TakeSeats plans={plans} onSeated={setSeats} /> : <Lobby info={info} onChosen={deal} />)}
    </Page>
  );
}

/** Two to four fields at once: for a cup's event, or by themselves. */
export function SideBySide(props: GameProps) {
  const [params] = useSearchParams();
  const cup = params.get('cup');
  return cup ? <InCup key={cup} {...props} cup={cup} /> : <Free {...props} runs={params.get('runs')} />;
}
