import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { presetBoard } from '../../../formats/board-key';
import type { GameProps } from '../../../games/contract';
import { isDifficulty, tuningProblem, type Tuning } from '../../../sim/tuning';
import { creationsOf } from '../../../storage/creations';
import { choicesOf } from '../../players/choices';
import { presetOptions } from '../../base/format';
import { useGame } from '../../base/loading';
import { useMusic } from '../../settings/music';
import { paths } from '../../pages/paths';
import { changeChoices, usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';
import { changeSettings, useSettings } from '../../settings/settings';
import { Choice } from '../../ui/Choice';
import { PercentSlider, Switch } from '../../ui/fields';
import { ModeTabs } from '../../pages/ModeTabs';
import { Page } from '../../pages/Page';
import { SoundDelay, SoundOptions } from '../../settings/SoundOptions';
import { TuningChanges } from '../../workshop/TuningChanges';
import { estimateFor } from './estimate';
import { rich } from '../../ui/rich';
import { words } from './words';

export function Options({ info, game }: GameProps) {
  const player = usePlayer();
  const { mode, difficulty, custom: customId, speed } = choicesOf(player, info);
  const played = useGame(info, mode);
  const sheet = played?.tuning;
  const { data: saved = [] } = useQuery(useCallback(() => creationsOf(info.id, 'tuning'), [info]));
  const customs = saved.filter(({ content }) => sheet && !tuningProblem(sheet, mode.id, content as Tuning));
  const custom = customs.find(({ id }) => id === customId);
  const gameOptions = useSettings((settings) => settings.gameOptions);
  const own = gameOptions[info.id];

  useMusic(game);
  return (
    <Page title={words.options.title()} info={info} game={game} back={{ to: paths.menu(info.id), label: words.menu() }}>
      <section className="panel stack options">
        <header className="panel-head">
          <h1>{words.options.title()}</h1>
          <Link className="button large" to={paths.play(info.id)}>
            {game.words.calls?.start() ?? words.play()}
          </Link>
        </header>
        <ModeTabs info={info} mode={mode} onChange={({ id }) => changeChoices(info.id, { mode: id })} />
        <small>
          {mode.kind === 'level' ? words.options.level({ level: mode.title(), blurb: mode.blurb() }) : mode.blurb()}
        </small>
        <div className="columns">
          <div className="stack">
            <Choice
              legend={words.options.difficulty()}
              options={[
                ...presetOptions().map((option) => ({
                  ...option,
                  detail:
                    sheet &&
                    `${played?.words.presets[option.id]()} ${estimateFor(presetBoard(info.id, { tuning: sheet }, mode.id, option.id), mode.rankBy)}`,
                })),
                ...customs.map(({ id, name }) => ({ id, label: name })),
              ]}
              value={custom?.id ?? difficulty}
              onChange={(id) =>
                changeChoices(info.id, isDifficulty(id) ? { difficulty: id, custom: undefined } : { custom: id })
              }
            />
            {!sheet ? null : custom ? (
              <TuningChanges game={played} mode={mode.id} tuning={custom.content as Tuning} />
            ) : (
              <small>{words.options.estimates()}</small>
            )}
            <Link className="button quiet" to={paths.workshop(info.id, { mode: mode.id })}>
              {words.options.workshop()}
            </Link>
          </div>
          <div className="stack">
            <h2>{words.options.sound()}</h2>
            <SoundOptions />
            {game.sound.beatAt && <SoundDelay />}
            {game.menu.options?.map(({ id, label }) => (
              <Switch
                key={id}
                label={label()}
                on={own?.[id] ?? false}
                onChange={(on) => changeSettings({ gameOptions: { ...gameOptions, [info.id]: { ...own, [id]: on } } })}
              />
            ))}
            <h2>{words.options.assist()}</h2>
            <PercentSlider
              label={words.options.speed()}
              min={50}
              value={speed}
              onChange={(percent) => changeChoices(info.id, { speed: percent })}
            />
            <small>
              {rich(words.options.aboutSpeed, {
                game: info.title,
                assists: <Link to="/settings">{words.options.assists()}</Link>,
              })}
            </small>
          </div>
        </div>
      </section>
    </Page>
  );
}
