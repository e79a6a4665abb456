import { useCallback, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { MAX_ENTRANTS } from '../../../formats/cup';
import { Refusal } from '../../../formats/refusal';
import { newId, type Player } from '../../../formats/rows';
import { addCup } from '../../../storage/cups';
import { useAction } from '../../base/action';
import {
  createCup,
  CUP_MODES,
  dealFixtures,
  playerNamed,
  suggestHandicap,
  type Entry,
  type Fixture,
} from '../../rivals/cup';
import { formatList } from '../../base/format';
import { championsOf, loadBests } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { usePlayers } from '../../players/players';
import { useQuery } from '../../base/query';
import { Select } from '../../ui/fields';
import { Message } from '../../ui/Message';
import { Tabs } from '../../ui/Tabs';
import { NameForm } from '../../players/NameForm';
import { Page } from '../../pages/Page';
import { nextBot } from '../../rivals/cup-bots';
import { EntryRow } from './EntryRow';
import { PastCups } from './PastCups';
import { rich } from '../../ui/rich';
import { words } from './words';

const LENGTHS = [3, 5, 7];

const keyOf = ({ info, mode }: Fixture): string => `${info.id} ${mode.id}`;

const withBot = (entries: readonly Entry[]): Entry[] => [...entries, nextBot(entries)];

export function CupSetup() {
  const navigate = useNavigate();
  const players = usePlayers().all;
  const [id] = useState(() => newId().slice(0, 12));
  const [entries, setEntries] = useState<readonly Entry[]>([]);
  const [typed, setTyped] = useState('');
  const [length, setLength] = useState('3');
  const [dealt, setDealt] = useState(() => dealFixtures(id));
  const { data: champions } = useQuery(useCallback(async () => championsOf(await loadBests()), []));
  const { said, act } = useAction();
  const fixtures = dealt.slice(0, Number(length));
  const isIn = (player: Player): boolean => entries.some(({ playerId }) => playerId === player.id);
  const hasRoom = entries.length < MAX_ENTRANTS;

  function withPlayer(player: Player): readonly Entry[] {
    const handicap = suggestHandicap(player, champions?.find(({ playerId }) => playerId === player.id)?.medals);
    return isIn(player) ? entries : [...entries, { playerId: player.id, name: player.name, handicap }];
  }

  // As an action, it takes back what the last one said.
  const enter = (player: Player): void => act(() => void setEntries(withPlayer(player)));
  async function start(): Promise<undefined> {
    const all = hasRoom && typed.trim() ? withPlayer(playerNamed(typed)) : entries;
    if (!all.some(({ playerId }) => playerId)) throw new Refusal(words.setup.nobody());
    await addCup(createCup(id, all.length > 1 ? all : withBot(all), fixtures));
    await navigate(paths.cup(id));
  }
  return (
    <Page title={words.title()} back="sign" className="top">
      <section className="panel narrow stack">
        <p>{words.about()}</p>
        {hasRoom && (
          <NameForm
            label={words.setup.name()}
            action={words.setup.add()}
            onText={setTyped}
            anyone
            onName={(name) => enter(playerNamed(name))}
          />
        )}
        {hasRoom && (
          <div className="row">
            {players
              .filter((player) => player.name && !isIn(player))
              .map((player) => (
                <button key={player.id} className="chip" onClick={() => enter(player)}>
                  {rich(words.setup.addKnown, { name: <bdi translate="no">{player.name}</bdi> })}
                </button>
              ))}
            <button className="chip" onClick={() => setEntries(withBot(entries))}>
              {words.setup.addBot()}
            </button>
          </div>
        )}
        {/* Beneath the ways to add to it, which it would push from under the finger. */}
        <ul className="stack tight">
          {entries.map((entry, i) => (
            <EntryRow
              key={entry.playerId ?? entry.name}
              entry={entry}
              fixtures={fixtures}
              onChange={(changed) => setEntries(entries.with(i, changed))}
              onRemove={() => {
                setEntries(entries.toSpliced(i, 1));
                // The form comes back empty.
                if (!hasRoom) setTyped('');
              }}
            />
          ))}
        </ul>
        {entries.length > 0 && <small>{words.setup.aboutHandicaps()}</small>}
        <Tabs
          legend={words.setup.length()}
          options={LENGTHS.map((count) => ({ id: String(count), label: words.setup.events({ count }) }))}
          value={length}
          onChange={setLength}
        />
        <details className="fixtures">
          <summary>
            <span>{words.setup.changeGames()}</span> <small>{formatList(fixtures.map(({ info }) => info.title))}</small>
          </summary>
          <div className="stack tight">
            {fixtures.map((fixture, i) => (
              <Select
                key={i}
                label={words.setup.event({ number: i + 1 })}
                value={keyOf(fixture)}
                options={CUP_MODES.map((each) => [
                  keyOf(each),
                  words.setup.fixture({ game: each.info.title, mode: each.mode.title() }),
                ])}
                onChange={(key) => setDealt(dealt.with(i, CUP_MODES.find((each) => keyOf(each) === key) ?? fixture))}
              />
            ))}
          </div>
        </details>
        <button className="button large" onClick={() => act(start)}>
          {words.setup.start()}
        </button>
        <Message said={said} follow />
        <PastCups />
      </section>
    </Page>
  );
}
