import { ignoreCues } from '../../../../sim/rules';
import type { Cards, Preview } from '../../../contract';
import { playedBy } from '../../../previews';
import { nth } from '../../lists';
import { rollMonsters } from '../../monsters';
import { BREEDS, isBreed } from '../bestiary';
import { gunner } from '../bot';
import { take } from '../foe';
import { PAIRS, type GoodId } from '../goods';
import { arrive, start, step } from '../rules';
import type { StopKind } from '../seas';
import { RISE_TICKS, type Odyssey } from '../state';
import { sendDangers, spill } from '../things';
import { tuning } from '../tuning';
import { roundel } from './icons';

const CROP = { x: 70, y: 150, width: 340, height: 340 };
/** Low enough to show the ship. */
const DECK_CROP = { x: 30, y: 375, width: 420, height: 420 };
const TICKS = 130;

interface Scene {
  /** What is under way as it begins: a bite that is staggered or taken, dangers that are shot or let come, or casks. */
  opening: 'stagger' | 'bitten' | 'shoot' | 'wait' | 'casks';
  start?: Partial<Odyssey>;
  figure?: string;
}

const SCENES: Record<GoodId, Scene> = {
  monkey: { opening: 'stagger', start: { heat: 0.7 } },
  'red-hot': { opening: 'stagger', start: { heat: 0.7 }, figure: '×2' },
  'long-nine': { opening: 'stagger', figure: '×3' },
  grapeshot: { opening: 'shoot' },
  chain: { opening: 'shoot' },
  swivel: { opening: 'wait', start: { ticks: 330 } },
  'greek-fire': { opening: 'stagger' },
  harpoon: { opening: 'stagger' },
  broadside: { opening: 'stagger', start: { staggers: 2 } },
  parrot: { opening: 'casks' },
  'pearl-diver': { opening: 'stagger' },
  lookout: { opening: 'stagger' },
  carpenter: { opening: 'stagger', figure: '+1' },
  fiddler: { opening: 'stagger', start: { streak: 7 }, figure: '×9' },
  cook: { opening: 'stagger', figure: '×2' },
  duellist: { opening: 'stagger', figure: '×2' },
  plating: { opening: 'bitten' },
  idol: { opening: 'stagger', figure: '+50%' },
  cooper: { opening: 'casks', start: { heat: 0.95 } },
  cat: { opening: 'wait' },
  spyglass: { opening: 'casks', figure: '×3' },
  surgeon: { opening: 'bitten', figure: '+1' },
  mortar: { opening: 'shoot' },
  figurehead: { opening: 'bitten', figure: '×4' },
  icebox: { opening: 'stagger', start: { heat: 0.9 } },
};

/** A stop's card shows the stop, and a port's cards the port. */
function preview(id: string, rank: number): Preview<Odyssey> {
  const scene: Scene | undefined = SCENES[id as GoodId];
  const kind = (scene ? 'snapper' : id.startsWith('to-') ? id.slice('to-'.length) : 'port') as StopKind;
  const state = start({ mode: 'odyssey', seed: 'card', tuning: tuning.presets.normal });
  state.offers.held[id] = rank;
  state.stop = { kind, monster: { ...nth(rollMonsters(kind, 1, false), 0), ...(isBreed(kind) && BREEDS[kind].looks) } };
  arrive(state, ignoreCues);
  if (kind === 'port')
    return { state, crop: CROP, ticks: RISE_TICKS - 1, stillTick: 1, figure: id === 'repair' ? '+2' : undefined };
  Object.assign(state, { phase: 'action', ticks: 260, stops: 1 }, scene?.start);
  const [{ foe }, opening] = [state, scene?.opening];
  // A stop's own monster goes straight to what sets it apart.
  if (foe) Object.assign(foe, { moves: 1, span: opening ? TICKS : 10 });
  if (foe && (opening === 'stagger' || opening === 'bitten')) take(foe, 'windup', 20);
  if (opening === 'shoot' || opening === 'wait') sendDangers(state, 'crab', 0.4);
  for (let i = 0; foe && opening === 'casks' && i < 2; i++) spill(state, 'cask', foe);
  const plays = opening !== 'bitten' && opening !== 'wait' && id !== 'parrot';
  const input = plays ? playedBy((now) => gunner(now, true), step, state, TICKS) : undefined;
  const crop = !opening || opening === 'stagger' ? CROP : DECK_CROP;
  return { state, crop, ticks: TICKS, stillTick: 44, input, figure: scene?.figure };
}

export const cards: Cards<Odyssey> = { icon: roundel, preview, pairs: Object.values(PAIRS) };
