import { Link } from 'react-router-dom';
import { MAX_NAME_LENGTH } from '../../../formats/rows';
import type { GameProps } from '../../../games/contract';
import { choicesOf } from '../../players/choices';
import { useMusic } from '../../settings/music';
import { paths } from '../../pages/paths';
import { changeChoices, usePlayer } from '../../players/players';
import { Choice } from '../../ui/Choice';
import { Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { PictureCanvas, StillScenesButton } from '../../field/scenes';
import { words } from './words';

/** The editor for a player's look in one game, built from the parts that the game declares. */
export function Wardrobe({ info, game }: GameProps) {
  const { look } = choicesOf(usePlayer(), info);
  useMusic(game);
  if (!game.menu.wardrobe)
    return <Problem title={words.look.none()}>{words.look.noneIn({ game: info.title })}</Problem>;
  const { parts, preview } = game.menu.wardrobe;
  const title = game.menu.wardrobe.title();
  const change = (changed: Record<string, string>): void => changeChoices(info.id, { look: { ...look, ...changed } });
  const shuffle = (): void =>
    change(
      Object.fromEntries(
        parts.flatMap(({ id, choices }) =>
          choices ? [[id, choices[Math.floor(Math.random() * choices.length)]?.id ?? '']] : [],
        ),
      ),
    );
  return (
    <Page
      title={title}
      info={info}
      game={game}
      back={{ to: paths.menu(info.id), label: words.menu() }}
      tools={<StillScenesButton />}
    >
      <section className="panel with-demo wardrobe">
        <div className="stack wardrobe-preview">
          <h1>{title}</h1>
          <PictureCanvas picture={preview} look={look} label={words.look.preview({ look: title })} />
          <div className="row even">
            <button className="button quiet" onClick={shuffle}>
              {words.look.shuffle()}
            </button>
            <Link className="button" to={paths.play(info.id)}>
              {game.words.calls?.start() ?? words.play()}
            </Link>
          </div>
        </div>
        <div className="stack">
          {parts.map(({ id, label, choices, placeholder }) =>
            choices ? (
              <Choice
                key={id}
                legend={label()}
                options={choices.map((choice) => ({ ...choice, label: choice.label() }))}
                value={look[id] ?? choices[0]?.id}
                onChange={(value) => change({ [id]: value })}
              />
            ) : (
              <label key={id} className="field">
                <span>{label()}</span>
                <input
                  value={look[id] ?? ''}
                  placeholder={placeholder?.()}
                  maxLength={MAX_NAME_LENGTH}
                  onChange={(event) => change({ [id]: event.target.value })}
                />
              </label>
            ),
          )}
        </div>
      </section>
    </Page>
  );
}
