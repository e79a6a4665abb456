import { useState } from 'react';
import { displayName } from '../../../formats/names';
import { catalog, findGame } from '../../../games/catalog';
import { ASSISTS } from '../../../runtime/input/assists';
import { DEAD_ZONE_RANGE, SENSITIVITY_RANGE } from '../../settings/input-settings';
import { changePlayer, usePlayer } from '../../players/players';
import { changeSettings, useSettings } from '../../settings/settings';
import { PercentSlider, Select, Switch } from '../../ui/fields';
import { ArcadeDifficulty } from '../../players/ArcadeDifficulty';
import { OfflineState } from '../../settings/OfflineState';
import { Page } from '../../pages/Page';
import { SoundDelay, SoundOptions } from '../../settings/SoundOptions';
import { Remapper } from './Remapper';
import { words as assistWords } from './assists.words';

export function SettingsScreen() {
  const { shake, vibrate, calm, stillScenes, uprightViews, dragSensitivity, deadZone } = useSettings();
  const player = usePlayer();
  const { assists = [] } = player;
  const [info, setCard] = useState(catalog[0]);
  return (
    <Page title="Settings">
      <section className="panel stack settings">
        <h1>Settings</h1>
        <div className="columns">
          <div className="stack tight">
            <h2>
              Difficulty for <bdi translate="no">{displayName(player.name)}</bdi>
            </h2>
            <ArcadeDifficulty key={player.id} player={player} />
            <h2>Assists</h2>
            {ASSISTS.map((id) => (
              <Switch
                key={id}
                label={assistWords[id]()}
                on={assists.includes(id)}
                onChange={(on) =>
                  changePlayer({ assists: on ? [...assists, id] : assists.filter((each) => each !== id) })
                }
              />
            ))}
            <small>
              Each works in the games that it suits. Assisted runs earn badges and medals, and are marked on the board.
            </small>
            <h2>Sound</h2>
            <SoundOptions />
            <SoundDelay />
            <h2>Motion</h2>
            <Switch label="Screen shake" on={shake} onChange={(on) => changeSettings({ shake: on })} />
            <Switch
              label="Animate menus and demonstrations"
              on={!stillScenes}
              onChange={(on) => changeSettings({ stillScenes: !on })}
            />
            <Switch label="Reduce motion" on={calm} onChange={(on) => changeSettings({ calm: on })} />
            {'vibrate' in navigator && (
              <Switch label="Vibrate on a hit" on={vibrate} onChange={(on) => changeSettings({ vibrate: on })} />
            )}
            <small>Motion is always reduced if your device asks for that. To slow a game down, open its Options.</small>
            <h2>Offline</h2>
            <p>
              <OfflineState />
            </p>
            <small>
              To install the arcade, use your browser’s menu. Export a backup first: on some devices an installed app
              starts empty.
            </small>
          </div>
          <div className="stack tight">
            <h2>Controls</h2>
            <Switch
              label="Upright views on a phone"
              on={uprightViews}
              onChange={(on) => changeSettings({ uprightViews: on })}
            />
            <PercentSlider
              label="Drag sensitivity"
              value={dragSensitivity}
              {...SENSITIVITY_RANGE}
              onChange={(percent) => changeSettings({ dragSensitivity: percent })}
            />
            <PercentSlider
              label="Stick dead zone"
              value={deadZone}
              {...DEAD_ZONE_RANGE}
              onChange={(percent) => changeSettings({ deadZone: percent })}
            />
            <small>Raise the dead zone if a gamepad steers by itself.</small>
            <Select
              label="Game"
              value={info?.id ?? ''}
              options={catalog.map(({ id, title }) => [id, title])}
              onChange={(id) => setCard(findGame(id))}
            />
            {info && <Remapper key={info.id} info={info} />}
          </div>
        </div>
      </section>
    </Page>
  );
}
