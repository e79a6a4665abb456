import { useMemo, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { catalog, findGame } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { ASSISTS } from '../../../runtime/input/assists';
import { currentPreset, type Difficulty } from '../../../sim/tuning';
import { useGame } from '../../base/loading';
import { DemoCanvas } from '../../field/scenes';
import { Page } from '../../pages/Page';
import { ArcadeDifficulty } from '../../players/ArcadeDifficulty';
import { changePlayer, usePlayer } from '../../players/players';
import { Name } from '../../players/Who';
import { DEAD_ZONE_RANGE, SENSITIVITY_RANGE } from '../../settings/input-settings';
import { OfflineState } from '../../settings/OfflineState';
import { changeSettings, useSettings } from '../../settings/settings';
import { SoundDelay, SoundOptions } from '../../settings/SoundOptions';
import { PercentSlider, Select, Switch } from '../../ui/fields';
import { Icon, type IconName } from '../../ui/Icon';
import { rich } from '../../ui/rich';
import { LanguageSelect } from './LanguageSelect';
import { Remapper } from './Remapper';
import { words } from './words';

/** The game in which a preset is plainest to see: the gap narrows, and the pipes close up. */
const EXAMPLE = findGame('flappy');
const PIPES_IN_VIEW_TICKS = 420;

function PresetPicture({ info, difficulty }: { info: GameInfo; difficulty: Difficulty }) {
  const game = useGame(info);
  const setup = useMemo(
    () => game && { mode: game.menu.demo.mode, tuning: currentPreset(game.tuning, difficulty) },
    [game, difficulty],
  );
  return (
    <div className="cabinet-screen" data-game={info.id} aria-hidden>
      {game && <DemoCanvas info={info} game={game} setup={setup} fromTick={PIPES_IN_VIEW_TICKS} running={false} />}
    </div>
  );
}

const Group = ({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }) => (
  <details className="settings-group">
    <summary>
      <Icon name={icon} />
      <h2>{title}</h2>
      <Icon name="on" />
    </summary>
    <div className="stack tight">{children}</div>
  </details>
);

export function SettingsScreen() {
  const { shake, vibrate, calm, stillScenes, uprightViews, dragSensitivity, deadZone } = useSettings();
  const player = usePlayer();
  const { assists = [] } = player;
  const [remapped, setRemapped] = useState(catalog[0]);
  return (
    <Page title={words.title()} className="top">
      <section className="panel stack settings">
        <header className="panel-head">
          <h1>{words.title()}</h1>
        </header>
        <div className="columns">
          <div className="stack tight settings-presets">
            <h2>{rich(words.difficulty, { name: <Name>{player.name}</Name> })}</h2>
            <ArcadeDifficulty
              key={player.id}
              player={player}
              pictureOf={(difficulty) => EXAMPLE && <PresetPicture info={EXAMPLE} difficulty={difficulty} />}
            />
          </div>
          <div className="stack tight">
            <LanguageSelect />
            <Group icon="heart" title={words.assists.title()}>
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
            </Group>
            <Group icon="sound" title={words.sound()}>
              <SoundOptions />
              <SoundDelay />
            </Group>
            <Group icon="film" title={words.motion.title()}>
              <Switch label={words.motion.shake()} on={shake} onChange={(on) => changeSettings({ shake: on })} />
              <Switch
                label={words.motion.scenes()}
                on={!stillScenes}
                onChange={(on) => changeSettings({ stillScenes: !on })}
              />
              <Switch label={words.motion.calm()} on={calm} onChange={(on) => changeSettings({ calm: on })} />
              {'vibrate' in navigator && (
                <Switch
                  label={words.motion.vibrate()}
                  on={vibrate}
                  onChange={(on) => changeSettings({ vibrate: on })}
                />
              )}
              <small>{words.motion.about()}</small>
            </Group>
            <Group icon="touch" title={words.steering.title()}>
              <Switch
                label={words.steering.upright()}
                on={uprightViews}
                onChange={(on) => changeSettings({ uprightViews: on })}
              />
              <PercentSlider
                label={words.steering.sensitivity()}
                value={dragSensitivity}
                {...SENSITIVITY_RANGE}
                onChange={(percent) => changeSettings({ dragSensitivity: percent })}
              />
              <PercentSlider
                label={words.steering.deadZone()}
                value={deadZone}
                {...DEAD_ZONE_RANGE}
                onChange={(percent) => changeSettings({ deadZone: percent })}
              />
              <small>{words.steering.aboutDeadZone()}</small>
            </Group>
            <Group icon="keyboard" title={words.remap.title()}>
              <Select
                label={words.remap.game()}
                value={remapped?.id ?? ''}
                options={catalog.map(({ id, title }) => [id, title])}
                onChange={(id) => setRemapped(findGame(id))}
              />
              {remapped && <Remapper key={remapped.id} info={remapped} />}
            </Group>
            <Group icon="store" title={words.installing()}>
              <small>{words.install()}</small>
              <Link className="button quiet" to="/backup">
                {words.backup()}
              </Link>
            </Group>
            <small>
              <OfflineState />
            </small>
          </div>
        </div>
      </section>
    </Page>
  );
}
