import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import { outfitsUnlocked } from '../../../games/outfits';
import { starsFor } from '../../../sim/stars';
import { allTallies } from '../../../storage/boards';
import { isOpen, starsInGame, type Won } from '../../../trail/progress';
import { STRETCHES } from '../../../trail/walk';
import { useQuery } from '../../base/query';
import { OutfitPicture } from '../../field/OutfitPicture';
import { choicesOf } from '../../players/choices';
import { changeChoices, usePlayer } from '../../players/players';
import type { RunProps } from '../../runs/runs';
import { wonBy } from '../../trail/stars';
import { Icon } from '../../ui/Icon';
import { words } from './stop.words';

/** The stars that a saved run's player would have without it, and has with it. */
async function wonAround({ board, playerId, score }: RunRow): Promise<[Won, Won]> {
  const tallies = await allTallies();
  const without = tallies.map((total) =>
    total.board === board
      ? { ...total, starRuns: total.starRuns?.map((runs, stars) => runs - Number(stars === starsFor(score))) }
      : total,
  );
  return [wonBy(without, playerId), wonBy(tallies, playerId)];
}

/** What this run's stars have unlocked: a look, which one press puts on, or the next stretch of the pier. */
export function Unlocked({ info, finished: { run, save } }: RunProps) {
  const player = usePlayer();
  const isOwn = save === 'saved' && run.row.playerId === player.id;
  const { data } = useQuery(useCallback(async () => (isOwn ? wonAround(run.row) : undefined), [isOwn, run.row]));
  if (!data) return null;
  const [before, now] = data;
  const outfit = outfitsUnlocked(info.id, starsInGame(now, info.id), starsInGame(before, info.id)).at(-1);
  const hasOpened = STRETCHES.some((_, stretch) => isOpen(now, { stretch }) && !isOpen(before, { stretch }));
  const { look } = choicesOf(player, info);
  const isWorn = look.outfit === outfit?.id;
  return (
    <>
      {outfit && (
        <button
          className="card unlocked"
          aria-pressed={isWorn}
          onClick={() => changeChoices(info.id, { look: { ...look, outfit: isWorn ? '' : outfit.id } })}
        >
          <OutfitPicture info={info} outfit={outfit.id} />
          <b>{words.newLook({ look: outfit.title() })}</b>
          <span className="chip">{isWorn ? words.worn() : words.wear()}</span>
        </button>
      )}
      {hasOpened && (
        <Link className="card unlocked" to="/trail">
          <Icon name="flag" />
          <b>{words.opened()}</b>
        </Link>
      )}
    </>
  );
}
