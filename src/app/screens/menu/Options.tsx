import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { presetBoard } from '../../../formats/board-key';
import type { GameProps } from '../../../games/contract';
import { isDifficulty, tuningProblem, type Tuning } from '../../../sim/tuning';
import { creationsOf } from '../../../storage/creations';
import { choicesOf } from '../../players/choices';
import { DIFFICULTY_OPTIONS } from '../../base/format';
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
    <Page title="Options" info={info} game={game} back={{ to: paths.menu(info.id), label: 'Menu' }}>
      <section className="panel stack options">
        <header className="panel-head">
          <h1>Options</h1>
          <Link className="button large" to={paths.play(info.id)}>
            {game.words.calls?.start() ?? 'Play'}
          </Link>
        </header>
        <ModeTabs info={info} mode={mode} onChange={({ id }) => changeChoices(info.id, { mode: id })} />
        <small>{mode.kind === 'level' ? `${mode.title()}: ${mode.blurb()}` : mode.blurb()}</small>
        <div className="columns">
          <div className="stack">
            <Choice
              legend="Difficulty"
              options={[
                ...DIFFICULTY_OPTIONS.map((option) => ({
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
              <small>The figures are estimates, from a bot that plays like a beginner.</small>
            )}
            <Link className="button quiet" to={paths.workshop(info.id, { mode: mode.id })}>
              Make your own in the workshop
            </Link>
          </div>
          <div className="stack">
            <h2>Sound</h2>
            <SoundOptions />
            {game.beatAt && <SoundDelay />}
            {game.options?.map(({ id, label }) => (
              <Switch
                key={id}
                label={label()}
                on={own?.[id] ?? false}
                onChange={(on) => changeSettings({ gameOptions: { ...gameOptions, [info.id]: { ...own, [id]: on } } })}
              />
            ))}
            <h2>Assist</h2>
            <PercentSlider
              label="Game speed"
              min={50}
              value={speed}
              onChange={(percent) => changeChoices(info.id, { speed: percent })}
            />
            <small>
              <span>{`This slows ${info.title} alone. It plays by the same rules, and has a board of its own.`}</span>{' '}
              <Link to="/settings">Other assists</Link> keep you on the ordinary one.
            </small>
          </div>
        </div>
      </section>
    </Page>
  );
}
