import { Link } from 'react-router-dom';
import { MAX_NAME_LENGTH } from '../../../formats/rows';
import type { GameProps, Menu } from '../../../games/contract';
import { choicesOf } from '../../players/choices';
import { useMusic } from '../../settings/music';
import { paths } from '../../pages/paths';
import { changeChoices, usePlayer } from '../../players/players';
import { Choice } from '../../ui/Choice';
import { Page } from '../../pages/Page';
import { PictureCanvas, StillScenesButton } from '../../field/scenes';
import { Outfits } from './Outfits';
import { words } from './words';

const PlayLink = ({ info, game }: GameProps) => (
  <Link className="button" to={paths.play(info.id)}>
    {game.words.calls?.start() ?? words.play()}
  </Link>
);

/** For a game whose look has more parts than the outfit. It is built from those that the game declares. */
function Editor({
  info,
  game,
  wardrobe: { title, parts, preview },
}: GameProps & { wardrobe: NonNullable<Menu['wardrobe']> }) {
  const { look } = choicesOf(usePlayer(), info);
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
    <section className="panel with-demo wardrobe">
      <div className="stack wardrobe-preview">
        <h1>{title()}</h1>
        <PictureCanvas picture={preview} look={look} label={words.look.preview({ look: title() })} />
        <div className="row even">
          <button className="button quiet" onClick={shuffle}>
            {words.look.shuffle()}
          </button>
          <PlayLink info={info} game={game} />
        </div>
      </div>
      <div className="stack">
        <Outfits info={info} />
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
  );
}

/** Where a player chooses their look in one game. */
export function Wardrobe({ info, game }: GameProps) {
  const { wardrobe } = game.menu;
  useMusic(game);
  return (
    <Page
      title={wardrobe?.title() ?? words.looks()}
      info={info}
      game={game}
      back={{ to: paths.menu(info.id), label: words.menu() }}
      tools={<StillScenesButton />}
    >
      {wardrobe ? (
        <Editor info={info} game={game} wardrobe={wardrobe} />
      ) : (
        <section className="panel stack outfitter">
          <h1>{words.looks()}</h1>
          <Outfits info={info} />
          <PlayLink info={info} game={game} />
        </section>
      )}
    </Page>
  );
}
