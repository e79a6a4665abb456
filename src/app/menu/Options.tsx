import { useCallback } from 'react';
import { DIFFICULTIES, isDifficulty, type Tuning } from '../../sim/tuning';
import { creationsOf } from '../../storage/creations';
import { capitalise } from '../format';
import { paths } from '../paths';
import { useMusic } from '../session/music';
import { choicesOf } from '../session/choices';
import { changeChoices, changePlayer, usePlayer } from '../session/players';
import { useQuery } from '../session/query';
import { changeSettings, useSettings } from '../session/settings';
import { Choice } from '../shell/Choice';
import { PercentSlider, Switch } from '../shell/fields';
import { Link } from '../shell/Link';
import { Page } from '../shell/Page';
import type { GameProps } from '../shell/WithGame';
import { TuningChanges } from '../workshop/TuningChanges';
import { PresetTable } from './PresetTable';
import { SoundOptions } from './SoundOptions';

/** More modes than this show as names alone. */
const MAX_MODE_CARDS = 4;

export function Options({ card, game }: GameProps) {
  const player = usePlayer();
  const { mode, difficulty, custom: customId } = choicesOf(player, card);
  const { data: customs = [] } = useQuery(useCallback(() => creationsOf(card.id, 'tuning'), [card]));
  const custom = customs.find(({ id }) => id === customId);
  const gameOptions = useSettings((settings) => settings.gameOptions);
  const own = gameOptions[card.id];
  const cards = card.modes.length <= MAX_MODE_CARDS;
  useMusic(game);
  return (
    <Page title="Options" card={card} game={game} back={{ to: paths.menu(card.id), label: 'Menu' }}>
      <section className="panel stack options">
        <header className="panel-head">
          <h1>Options</h1>
          <Link className="button large" to={paths.play(card.id)}>
            {game.calls?.start ?? 'Play'}
          </Link>
        </header>
        {card.modes.length > 1 && (
          <Choice
            legend="Mode"
            options={card.modes.map(({ id, title, blurb }) => ({
              id,
              label: title,
              detail: cards ? blurb : undefined,
            }))}
            value={mode.id}
            onChange={(id) => changeChoices(card.id, { mode: id })}
          />
        )}
        {!cards && <small>{mode.blurb}</small>}
        <div className="columns">
          <div className="stack">
            <Choice
              legend="Difficulty"
              options={[
                ...DIFFICULTIES.map((id) => ({ id, label: capitalise(id) })),
                ...customs.map(({ id, name }) => ({ id, label: name })),
              ]}
              value={custom?.id ?? difficulty}
              onChange={(id) =>
                changeChoices(card.id, isDifficulty(id) ? { difficulty: id, custom: undefined } : { custom: id })
              }
            />
            {custom ? (
              <TuningChanges sheet={game.tuning} mode={mode.id} tuning={custom.content as Tuning} />
            ) : (
              <PresetTable sheet={game.tuning} mode={mode.id} chosen={difficulty} />
            )}
            <Link className="button quiet" to={paths.workshop(card.id)}>
              Make your own in the workshop
            </Link>
          </div>
          <div className="stack">
            <h2>Sound</h2>
            <SoundOptions />
            {game.options?.map(({ id, label }) => (
              <Switch
                key={id}
                label={label}
                on={own?.[id] ?? false}
                onChange={(on) => changeSettings({ gameOptions: { ...gameOptions, [card.id]: { ...own, [id]: on } } })}
              />
            ))}
            <h2>Assist</h2>
            <PercentSlider
              label="Game speed"
              min={50}
              value={player.speed}
              onChange={(speed) => changePlayer({ speed })}
            />
            <small>A slowed game plays by the same rules, and has a board of its own.</small>
          </div>
        </div>
      </section>
    </Page>
  );
}
