import { useId } from 'react';
import { Link } from 'react-router-dom';
import type { GameInfo } from '../../../games/contract';
import { outfitsOf, USUAL_OUTFIT } from '../../../games/outfits';
import { starsInGame } from '../../../trail/progress';
import { formatNumber } from '../../base/format';
import { OutfitPicture } from '../../field/OutfitPicture';
import { choicesOf } from '../../players/choices';
import { changeChoices, usePlayer } from '../../players/players';
import { useTrail } from '../../trail/stars';
import { StarCount } from '../../ui/StarCount';
import { words } from './words';

/** A game's outfits as pictures. One that is still to be won is a silhouette, with the stars that it needs. */
export function Outfits({ info }: { info: GameInfo }) {
  const [player, name] = [usePlayer(), useId()];
  const { look } = choicesOf(player, info);
  const trail = useTrail(player.id);
  const stars = trail ? starsInGame(trail.won, info.id) : 0;
  const outfits = [USUAL_OUTFIT, ...outfitsOf(info.id)];
  const worn = outfits.find(({ id }) => id === look.outfit) ?? USUAL_OUTFIT;
  return (
    <fieldset className="choice outfits" aria-label={words.looks()} aria-busy={!trail}>
      <div className="outfit-cards">
        {outfits.map((outfit) => {
          // What is being worn stays on, even if the runs that won it have been deleted.
          const locked = outfit.stars > stars && outfit !== worn;
          return (
            <label key={outfit.id} className={locked ? 'choice-option locked' : 'choice-option'}>
              <input
                type="radio"
                name={name}
                aria-label={
                  locked ? words.look.locked({ outfit: outfit.title(), stars: outfit.stars }) : outfit.title()
                }
                checked={outfit === worn}
                disabled={locked}
                onChange={() => changeChoices(info.id, { look: { ...look, outfit: outfit.id } })}
              />
              <span className="outfit-picture">
                <OutfitPicture info={info} outfit={outfit.id} />
              </span>
              {locked ? (
                <StarCount label={words.look.needs({ stars: outfit.stars })}>{formatNumber(outfit.stars)}</StarCount>
              ) : (
                <strong>{outfit.title()}</strong>
              )}
            </label>
          );
        })}
      </div>
      <Link className="button quiet" to="/trail">
        <span>{words.look.winMore()}</span>
        <StarCount label={words.look.held({ stars, game: info.title })}>{formatNumber(stars)}</StarCount>
      </Link>
    </fieldset>
  );
}
