import { useMemo } from 'react';
import type { GameInfo } from '../../games/contract';
import { useGame } from '../base/loading';
import { choicesOf } from '../players/choices';
import { usePlayer } from '../players/players';
import { PictureCanvas } from './scenes';

/** A game's hero in one outfit and the rest of the player's look: a square as wide as its parent. It loads the game. */
export function OutfitPicture({ info, outfit }: { info: GameInfo; outfit: string }) {
  const hero = useGame(info)?.menu.hero;
  const own = choicesOf(usePlayer(), info).look;
  const look = useMemo(() => ({ ...own, outfit }), [own, outfit]);
  return hero ? <PictureCanvas picture={hero} look={look} /> : <div style={{ aspectRatio: 1 }} />;
}
