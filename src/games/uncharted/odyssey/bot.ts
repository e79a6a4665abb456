import { IDLE, pointAt, tapAt, type Input } from '../../../sim/input';
import { distance, type Point } from '../../../sim/maths';
import { FINISH, pickByPlan } from '../../../sim/offers';
import { GRACE_TICKS, isFearless, isLate, isShelled, mouthOf, softSpotOf } from './foe';
import { aboard } from './goods';
import { BUOYS_Y, isDanger, type Odyssey } from './state';

/** Four shots a second. */
const RHYTHM_TICKS = 15;
const WANTED = 'duellist fiddler pearl-diver long-nine cook greek-fire red-hot plating parrot broadside'.split(' ');
const RICH_WAY = 'elder snapper diver trickster thrower guard storm wreck'.split(' ').map((kind) => `to-${kind}`);
const OTHERS = 'carpenter lookout grapeshot swivel chain monkey harpoon'.split(' ');

/** `bold` waits for open mouths, lets dangers come near, and shoots chests from among kegs. */
export function gunner(state: Odyssey, bold: boolean): Input {
  const { foe, things, heat, shot } = state;
  if (state.phase !== 'action') return IDLE;
  const shotHeat = state.tuning.shotHeat / 100;
  const shoot = ({ x, y }: Point, spareShots: number, gapTicks = RHYTHM_TICKS): Input =>
    (shot.age >= gapTicks && heat + shotHeat * (1 + spareShots) < 1 ? tapAt : pointAt)(x, y);

  if (foe?.stance === 'gape') {
    const { x, y } = mouthOf(foe);
    return (bold && aboard(state, 'duellist') && !isLate(foe) ? pointAt : tapAt)(x, y);
  }
  const winding = foe?.stance === 'windup';
  const [danger] = things
    .filter((thing) => isDanger(thing) && (thing.kind === 'arm' || (bold ? thing.y > BUOYS_Y : thing.age > 20)))
    .toSorted((a, b) => a.life - a.age - (b.life - b.age));
  if (danger) return shoot(danger, 0, 10);
  if (winding)
    return bold || isFearless(foe) || foe.age < GRACE_TICKS ? pointAt(foe.x, mouthOf(foe).y) : shoot(foe, 0, 10);
  const prize = things.find(
    (thing) =>
      !isDanger(thing) &&
      thing.kind !== 'keg' &&
      thing.age > 25 &&
      (bold || things.every((keg) => keg.kind !== 'keg' || distance(keg, thing) > 110)),
  );
  const spareShots = bold ? 1 : 2;
  if (prize) return shoot(prize, foe ? 1 : 0);
  if (!foe) return IDLE;
  if (foe.stance === 'under' || foe.stance === 'clamp' || foe.stance === 'feint') return pointAt(foe.x, foe.y);
  return shoot(isShelled(foe) ? softSpotOf(foe) : foe, things.some(isDanger) ? 2 : spareShots);
}

export function bot(state: Odyssey): Input {
  const { question } = state.offers;
  // In the last sea it keeps hull in hand for Charybdis.
  if (!question) return gunner(state, state.hull > (state.stage >= 2 ? 2 : 1) + aboard(state, 'idol'));
  const mending = state.hull <= state.tuning.hull - 2 ? ['repair', 'to-port', 'to-wreck'] : [];
  // Late in the voyage there is too little of it left for a purchase to earn its price.
  const thrift = state.stage >= 2 ? ['cast-off'] : ['to-port'];
  // The idol is for a hand that has not yet slipped.
  const daring = state.blows === 0 ? ['idol'] : [];
  return pickByPlan(question, [
    FINISH.id,
    ...mending,
    ...thrift,
    ...daring,
    ...WANTED,
    'cast-off',
    ...OTHERS,
    ...RICH_WAY,
  ]);
}
