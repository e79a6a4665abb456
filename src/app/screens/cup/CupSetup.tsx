import { useCallback, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { MAX_ENTRANTS } from '../../../formats/cup';
import { displayName, findByName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import { newId, type Player } from '../../../formats/rows';
import { addCup } from '../../../storage/cups';
import { useAction } from '../../base/action';
import { createCup, CUP_MODES, dealFixtures, suggestHandicap, type Entry, type Fixture } from '../../rivals/cup';
import { formatList } from '../../base/format';
import { championsOf, loadBests } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { addPlayer, usePlayers } from '../../players/players';
import { useQuery } from '../../base/query';
import { Select } from '../../ui/fields';
import { Message } from '../../ui/Message';
import { Tabs } from '../../ui/Tabs';
import { NameForm } from '../../players/NameForm';
import { Page } from '../../pages/Page';
import { EntryRow } from './EntryRow';
import { PastCups } from './PastCups';

const LENGTHS = ['3', '5', '7'].map((id) => ({ id, label: `${id} events` }));
const BOT_NAMES = ['Gull', 'Crab', 'Seal', 'Eel', 'Tern', 'Whelk'].map((name) => `${name} bot`);

const keyOf = ({ info, mode }: Fixture): string => `${info.id} ${mode.id}`;

function withBot(entries: readonly Entry[]): Entry[] {
  const name = BOT_NAMES.find((each) => !entries.some((entry) => entry.name === each)) ?? '';
  return [...entries, { name, handicap: 'novice' }];
}

export function CupSetup() {
  const navigate = useNavigate();
  const players = usePlayers().all;
  const [id] = useState(() => newId().slice(0, 12));
  const [entries, setEntries] = useState<readonly Entry[]>([]);
  const [length, setLength] = useState('3');
  const [dealt, setDealt] = useState(() => dealFixtures(id));
  const { data: champions } = useQuery(useCallback(async () => championsOf(await loadBests()), []));
  const { said, act } = useAction();
  const fixtures = dealt.slice(0, Number(length));
  const isIn = (player: Player): boolean => entries.some(({ playerId }) => playerId === player.id);
  const hasRoom = entries.length < MAX_ENTRANTS;

  function enter(player: Player): void {
    const handicap = suggestHandicap(player, champions?.find(({ playerId }) => playerId === player.id)?.medals);
    if (!isIn(player)) setEntries([...entries, { playerId: player.id, name: displayName(player.name), handicap }]);
    // Takes back “Add a player first.”
    act(() => undefined);
  }
  async function start(): Promise<undefined> {
    if (!entries.some(({ playerId }) => playerId)) throw new Refusal('Add a player first.');
    await addCup(createCup(id, entries.length > 1 ? entries : withBot(entries), fixtures));
    await navigate(paths.cup(id));
  }
  return (
    <Page title="The Pier Cup" className="top">
      <section className="panel narrow stack">
        <h1>The Pier Cup</h1>
        <p>
          Two to six players take turns at one-minute games. Each has a score of their own to beat, their par, so anyone
          can win.
        </p>
        <ul className="stack tight">
          {entries.map((entry, i) => (
            <EntryRow
              key={entry.playerId ?? entry.name}
              entry={entry}
              onChange={(changed) => setEntries(entries.with(i, changed))}
              onRemove={() => setEntries(entries.toSpliced(i, 1))}
            />
          ))}
        </ul>
        {entries.length > 0 && (
          <small>A handicap moves only that player’s par, and is suggested from their medals.</small>
        )}
        {hasRoom && (
          <NameForm
            label="Player's name"
            action="Add player"
            anyone
            onName={(name) => enter(findByName(players, name) ?? addPlayer(name))}
          />
        )}
        {hasRoom && (
          <div className="row">
            {players
              .filter((player) => player.name && !isIn(player))
              .map((player) => (
                <button key={player.id} className="chip" onClick={() => enter(player)}>
                  + <bdi translate="no">{player.name}</bdi>
                </button>
              ))}
            <button className="chip" onClick={() => setEntries(withBot(entries))}>
              + A bot
            </button>
          </div>
        )}
        <Tabs legend="Length" options={LENGTHS} value={length} onChange={setLength} />
        <details className="fixtures">
          <summary>
            Change the games <small>{formatList(fixtures.map(({ info }) => info.title))}</small>
          </summary>
          <div className="stack tight">
            {fixtures.map((fixture, i) => (
              <Select
                key={i}
                label={`Event ${i + 1}`}
                value={keyOf(fixture)}
                options={CUP_MODES.map((each) => [keyOf(each), `${each.info.title}: ${each.mode.title()}`])}
                onChange={(key) => setDealt(dealt.with(i, CUP_MODES.find((each) => keyOf(each) === key) ?? fixture))}
              />
            ))}
          </div>
        </details>
        <button className="button large" onClick={() => act(start)}>
          Start the cup
        </button>
        <Message said={said} follow />
        <PastCups />
      </section>
    </Page>
  );
}
