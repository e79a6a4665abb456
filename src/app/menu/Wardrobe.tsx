import { MAX_NAME_LENGTH } from '../../storage/rows';
import { PictureCanvas, StillScenesButton } from '../canvas/scenes';
import { paths } from '../paths';
import { useMusic } from '../session/music';
import { choicesOf } from '../session/choices';
import { changeChoices, usePlayer } from '../session/players';
import { Choice } from '../shell/Choice';
import { Link } from '../shell/Link';
import { Page } from '../shell/Page';
import { Problem } from '../shell/Problem';
import type { GameProps } from '../shell/WithGame';

/** The editor for a player's look in one game, built from the parts that the game declares. */
export function Wardrobe({ card, game }: GameProps) {
  const { look } = choicesOf(usePlayer(), card);
  useMusic(game);
  if (!game.wardrobe) return <Problem title="No such page">{card.title} has no look to change.</Problem>;
  const { title, parts, preview } = game.wardrobe;
  const change = (changed: Record<string, string>): void => changeChoices(card.id, { look: { ...look, ...changed } });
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
      card={card}
      game={game}
      back={{ to: paths.menu(card.id), label: 'Menu' }}
      tools={<StillScenesButton />}
    >
      <section className="panel wardrobe">
        <div className="stack wardrobe-preview">
          <h1>{title}</h1>
          <PictureCanvas picture={preview} look={look} label={`Preview: ${title}`} />
          <div className="row even">
            <button className="button quiet" onClick={shuffle}>
              Surprise me
            </button>
            <Link className="button" to={paths.play(card.id)}>
              {game.calls?.start ?? 'Play'}
            </Link>
          </div>
        </div>
        <div className="stack">
          {parts.map(({ id, label, choices, placeholder }) =>
            choices ? (
              <Choice
                key={id}
                legend={label}
                options={choices}
                value={look[id] ?? choices[0]?.id}
                onChange={(value) => change({ [id]: value })}
              />
            ) : (
              <label key={id} className="field">
                <span>{label}</span>
                <input
                  value={look[id] ?? ''}
                  placeholder={placeholder}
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
