import { useState } from 'react';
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
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words } from './words';

export function SettingsScreen() {
  const { shake, vibrate, calm, stillScenes, uprightViews, dragSensitivity, deadZone } = useSettings();
  const player = usePlayer();
  const { assists = [] } = player;
  const [info, setCard] = useState(catalog[0]);
  return (
    <Page title={words.title()}>
      <section className="panel stack settings">
        <h1>{words.title()}</h1>
        <div className="columns">
          <div className="stack tight">
            <h2>{rich(words.difficulty, { name: <Name>{player.name}</Name> })}</h2>
            <ArcadeDifficulty key={player.id} player={player} />
            <h2>{words.assists.title()}</h2>
            {ASSISTS.map((id) => (
              <Switch
                key={id}
                label={words.assists[id]()}
                on={assists.includes(id)}
                onChange={(on) =>
                  changePlayer({ assists: on ? [...assists, id] : assists.filter((each) => each !== id) })
                }
              />
            ))}
            <small>{words.assists.about()}</small>
            <h2>{words.sound()}</h2>
            <SoundOptions />
            <SoundDelay />
            <h2>{words.motion.title()}</h2>
            <Switch label={words.motion.shake()} on={shake} onChange={(on) => changeSettings({ shake: on })} />
            <Switch
              label={words.motion.scenes()}
              on={!stillScenes}
              onChange={(on) => changeSettings({ stillScenes: !on })}
            />
            <Switch label={words.motion.calm()} on={calm} onChange={(on) => changeSettings({ calm: on })} />
            {'vibrate' in navigator && (
              <Switch label={words.motion.vibrate()} on={vibrate} onChange={(on) => changeSettings({ vibrate: on })} />
            )}
            <small>{words.motion.about()}</small>
            <h2>{words.offline()}</h2>
            <p>
              <OfflineState />
            </p>
            <small>{words.install()}</small>
          </div>
          <div className="stack tight">
            <h2>{words.controls.title()}</h2>
            <Switch
              label={words.controls.upright()}
              on={uprightViews}
              onChange={(on) => changeSettings({ uprightViews: on })}
            />
            <PercentSlider
              label={words.controls.sensitivity()}
              value={dragSensitivity}
              {...SENSITIVITY_RANGE}
              onChange={(percent) => changeSettings({ dragSensitivity: percent })}
            />
            <PercentSlider
              label={words.controls.deadZone()}
              value={deadZone}
              {...DEAD_ZONE_RANGE}
              onChange={(percent) => changeSettings({ deadZone: percent })}
            />
            <small>{words.controls.aboutDeadZone()}</small>
            <Select
              label={words.controls.game()}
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
