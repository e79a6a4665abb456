import { ignoreCues } from '../../../../sim/rules';
import { times } from '../../../../runtime/drawing';
import type { Cards, Preview } from '../../../contract';
import { playedBy, plusLives } from '../../../previews';
import { nth } from '../../lists';
import { rollMonsters } from '../../monsters';
import { BREEDS, isBreed } from '../bestiary';
import { gunner } from '../bot';
import { take } from '../foe';
import { CAST_OFF, PAIRS, REPAIR, type GoodId } from '../goods';
import { arrive, start, step } from '../rules';
import type { StopKind } from '../seas';
import { RISE_TICKS, type Odyssey } from '../state';
import { moveThings, sendDangers, spill } from '../things';
import { tuning } from '../tuning';
import { roundel } from './icons';

const CROP = { x: 70, y: 150, width: 340, height: 340 };
/** Low enough to show the ship. */
const DECK_CROP = { x: 30, y: 375, width: 420, height: 420 };
/** The ship, its gauge and the first of its crew. */
const SHIP_CROP = { x: 120, y: 510, width: 285, height: 285 };
const TICKS = 130;

interface Scene extends Partial<Pick<Preview, 'crop' | 'stillTick' | 'figure'>> {
  /** What is under way as it begins: a bite that is staggered or taken, dangers that are shot or let come, or casks. */
  opening: 'stagger' | 'bitten' | 'shoot' | 'wait' | 'casks';
  start?: Partial<Odyssey>;
}

const SCENES: Record<GoodId, Scene> = {
  monkey: { opening: 'stagger', start: { heat: 0.7 }, crop: SHIP_CROP },
  'red-hot': { opening: 'stagger', start: { heat: 0.7 }, crop: SHIP_CROP, stillTick: 12, figure: '×2' },
  'long-nine': { opening: 'stagger', figure: '×3' },
  grapeshot: { opening: 'shoot', stillTick: 4 },
  chain: { opening: 'shoot', stillTick: 8 },
  swivel: { opening: 'wait', start: { ticks: 330 }, stillTick: 31 },
  'greek-fire': { opening: 'stagger', stillTick: 84 },
  harpoon: { opening: 'stagger', stillTick: 100 },
  broadside: { opening: 'stagger', start: { staggers: 2 }, stillTick: 32 },
  parrot: { opening: 'casks', stillTick: 90 },
  'pearl-diver': { opening: 'stagger' },
  lookout: { opening: 'stagger', stillTick: 21 },
  carpenter: { opening: 'stagger', crop: SHIP_CROP, figure: plusLives(1) },
  fiddler: { opening: 'stagger', start: { streak: 7 }, crop: SHIP_CROP, figure: '×9' },
  cook: { opening: 'stagger', crop: SHIP_CROP, figure: '×2' },
  duellist: { opening: 'stagger', figure: '×2' },
  plating: { opening: 'bitten', crop: SHIP_CROP },
  idol: { opening: 'stagger', stillTick: 10, figure: '+50%' },
  cooper: { opening: 'casks', start: { heat: 0.95 }, stillTick: 3 },
  cat: { opening: 'wait' },
  spyglass: { opening: 'casks', crop: CROP, stillTick: 14, figure: '×3' },
  surgeon: { opening: 'bitten', crop: SHIP_CROP, figure: plusLives(1) },
  mortar: { opening: 'shoot', stillTick: 12 },
  figurehead: { opening: 'bitten', crop: SHIP_CROP, figure: '×4' },
  icebox: { opening: 'stagger', start: { heat: 0.9 }, crop: SHIP_CROP },
};

/** A stop's card shows the stop, and a port's cards the port. */
function preview(id: string, rank: number): Preview<Odyssey> {
  const scene: Scene | undefined = SCENES[id as GoodId];
  const kind = (scene ? 'snapper' : id.startsWith('to-') ? id.slice('to-'.length) : 'port') as StopKind;
  const state = start({ mode: 'odyssey', seed: 'card', tuning: tuning.presets.normal });
  state.offers.held[id] = rank;
  state.stop = { kind, monster: { ...nth(rollMonsters(kind, 1, false), 0), ...(isBreed(kind) && BREEDS[kind].looks) } };
  arrive(state, ignoreCues);
  const inPort = { state, ticks: RISE_TICKS - 1, stillTick: 1 };
  if (id === REPAIR.id) return { ...inPort, crop: SHIP_CROP, figure: plusLives(2) };
  if (kind === 'port') return { ...inPort, crop: id === CAST_OFF.id ? DECK_CROP : CROP };
  Object.assign(state, { phase: 'action', ticks: 260, stops: 1 }, scene?.start);
  const [{ foe }, opening] = [state, scene?.opening];
  // A stop's own monster goes straight to what sets it apart.
  if (foe) Object.assign(foe, { moves: 1, span: opening ? TICKS : 10 });
  if (foe && (opening === 'stagger' || opening === 'bitten')) take(foe, 'windup', 20);
  if (opening === 'shoot' || opening === 'wait') {
    sendDangers(state, 'crab', 0.6);
    // They start beyond the picture's edges.
    times(36, () => moveThings(state, ignoreCues));
  }
  for (let i = 0; foe && opening === 'casks' && i < 2; i++) spill(state, 'cask', foe);
  const plays = opening !== 'bitten' && opening !== 'wait' && id !== 'parrot';
  const input = plays ? playedBy((now) => gunner(now, true), step, state, TICKS) : undefined;
  const crop = scene?.crop ?? (!opening || opening === 'stagger' ? CROP : DECK_CROP);
  const stillTick = scene?.stillTick ?? (kind === 'diver' ? 6 : 44);
  return { state, crop, ticks: TICKS, stillTick, input, figure: scene?.figure };
}

export const cards: Cards<Odyssey> = { icon: roundel, preview, pairs: Object.values(PAIRS) };
