import type { Game } from '../../../games/contract';
import { game as armada } from '../../../games/vertical-shooter/armada/index';
import type { ArmadaState } from '../../../games/vertical-shooter/armada/state';
import { core, drawBoss, segment, turret } from '../../../games/vertical-shooter/armada/view/bosses';
import { hullOf } from '../../../games/vertical-shooter/armada/view/hulls';
import { salvageSprite, shotSprite } from '../../../games/vertical-shooter/armada/view/ordnance';
import { game as shooter } from '../../../games/vertical-shooter/index';
import { PICK_UP_PX_PER_TICK } from '../../../games/vertical-shooter/rules';
import type { Body, ShooterState } from '../../../games/vertical-shooter/state';
import { enemySprite, plasma, shipSprite } from '../../../games/vertical-shooter/view/craft';
import { CYAN, GOLD, GREEN, ORANGE, RED, SPACE } from '../../../games/vertical-shooter/view/glow';
import { bursts, explosion } from '../../../games/vertical-shooter/view/reactions';
import type { View } from '../../../runtime/art';
import { box, disc, shape } from '../../../runtime/drawing';
import { stamp, zoomed, type Ctx, type Sprite } from '../../../runtime/sprites';
import type { Point } from '../../../sim/maths';
import { put } from '../../view/how';
import { icon, iconOf } from '../../view/icons';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { stops } from './logic';
import { beachBall, cow, door, drawPier, gem, meteor, parachute, tractorBeam } from './props';
import { flying } from './waves';
import { words } from './words';

const shownAt = ({ x, y, vx, vy }: Body, { blend }: View): Point => ({
  x: x - vx * (1 - blend),
  y: y - vy * (1 - blend),
});

/** Every enemy shows as this. The ship is solid unless it has really been hit. */
const recast = (base: Game<ShooterState>, picture: Sprite, turnsAPx = 0): Game<ShooterState> => ({
  ...base,
  draw(ctx, state, view) {
    base.draw(ctx, { ...state, enemies: [], blow: null, graceTicks: state.blow ? state.graceTicks : 0 }, view);
    for (const enemy of flying(state)) {
      const { x, y } = shownAt(enemy, view);
      stamp(ctx, picture, x, y, view.calm ? 0 : x * turnsAPx);
    }
  },
  reactions: {
    ...base.reactions,
    'kill-scout': () => ({ bursts: explosion(ORANGE), sound: 'kill' }),
    multiplier: () => [],
    'kill-shielded': () => ({ bursts: explosion(GOLD), sound: 'kill' }),
  },
});

/** The lesson stops its shots over the planet, where a still one of the usual size is lost. */
const boldShots: Game<ShooterState> = {
  ...shooter,
  draw(ctx, state, view) {
    shooter.draw(ctx, { ...state, shots: [] }, view);
    for (const shot of state.shots) {
      const { x, y } = shownAt(shot, view);
      disc(ctx, x, y, 19, { fill: SPACE, stroke: RED, width: 3 });
      stamp(ctx, plasma, x, y, 0, 1.6);
    }
  },
};

const pasture: Game<ShooterState> = {
  ...shooter,
  // Nothing takes a life.
  hud: () => ({}),
  draw(ctx, state, view) {
    shooter.draw(ctx, { ...state, enemies: state.enemies.map((each) => ({ ...each, gift: null })), pickUps: [] }, view);
    for (const saucer of flying(state)) {
      const { x, y } = shownAt(saucer, view);
      for (const picture of [tractorBeam, cow]) stamp(ctx, picture, x, y + 62, 0, 0.9);
    }
    for (const falling of state.pickUps) {
      const { x, y } = shownAt({ ...falling, vx: 0, vy: PICK_UP_PX_PER_TICK }, view);
      for (const picture of [parachute, cow]) stamp(ctx, picture, x, y + 30);
    }
  },
  reactions: {
    ...shooter.reactions,
    'kill-scout': () => ({ bursts: explosion(CYAN), sound: 'kill' }),
    multiplier: () => [],
    pickUp: () => ({ bursts: explosion(GREEN), sound: 'pickUp', pitch: 0.6 }),
  },
};

const overPier: Game<ShooterState> = {
  ...shooter,
  draw(ctx, state, view) {
    shooter.draw(ctx, state, view);
    drawPier(ctx, state);
  },
  traceHazards: () => {},
};

/** The rules still load the gun, but its bolts are taken as they leave it. No squad is there to be let escape. */
const gunless: Game<ArmadaState> = {
  ...armada,
  draw: (ctx, state, view) => armada.draw(ctx, { ...state, bolts: [] }, view),
  reactions: { ...armada.reactions, fire: () => [], escaped: () => [], wipe: () => [], multiplier: () => [] },
};

const mine: Game<ArmadaState> = {
  ...gunless,
  draw(ctx, state, view) {
    const rocks = state.enemies.filter(({ kind }) => kind !== 'courier');
    gunless.draw(ctx, { ...state, enemies: rocks, salvage: [] }, view);
    for (const { x, y, health, fullHealth } of state.enemies.filter(({ kind }) => kind === 'courier')) {
      stamp(ctx, gem, x, y);
      if (health < fullHealth)
        disc(ctx, x, y, 36, { stroke: GOLD, width: 5, dash: [226 * (1 - health / fullHealth), 999] });
    }
  },
  reactions: {
    ...gunless.reactions,
    pointBlank: () => [],
    'kill-courier': () => ({ bursts: [...explosion(CYAN), bursts(GOLD).ring], sound: 'charged' }),
  },
};

/** Lines of light need the night behind them. */
const inSpace = (paint: (ctx: Ctx) => void): Sprite =>
  icon((ctx) => {
    box(ctx, -32, -32, 64, 64, 14, { fill: SPACE });
    paint(ctx);
  });

const tile = (picture: Sprite, scale: number): Sprite => inSpace((ctx) => put(ctx, picture, 0, 0, scale));

const bump = inSpace((ctx) => {
  stamp(ctx, hullOf('drone', 0), 0, -12, 0, 0.85);
  stamp(ctx, shipSprite(0, undefined), 0, 15, 0, 0.55);
  shape(ctx, 'M-12 4l-14 5M-14-2l-14-2M12 4l14 5M14-2l14-2', { stroke: GOLD, width: 3.5 });
});

const shave = inSpace((ctx) => {
  stamp(ctx, shipSprite(0, undefined), -9, 4, 0, 0.75);
  for (const y of [-19, 0, 19]) stamp(ctx, shotSprite(0), 19, y, 0, 1.1);
});

const tail = inSpace((ctx) =>
  zoomed(ctx, 0, 0, 0.8, () => [segment, turret('drop')].forEach((picture) => stamp(ctx, picture, 0, 0))),
);

const flagship = inSpace((ctx) => {
  zoomed(ctx, 0, 0, 0.24, () => drawBoss(ctx, 'picket'));
  put(ctx, core(1), 0, 0, 0.36);
});

export const games = {
  'shooter-lesson': lessonGame(boldShots, stops['shooter-lesson'], words.moves),
  'cow-rescue': challengeGame(pasture, stops['cow-rescue'], { count: iconOf(cow, 72) }),
  'beach-ball': challengeGame(recast(shooter, beachBall, 1 / 40), stops['beach-ball'], { count: iconOf(beachBall) }),
  'armada-lesson': lessonGame(armada, stops['armada-lesson'], words.moves, {
    safe: tile(salvageSprite(0), 2),
    rich: tile(salvageSprite(2), 2.4),
  }),
  dodgems: challengeGame(gunless, stops.dodgems, { count: bump }),
  'pier-guard': challengeGame(recast(overPier, meteor), stops['pier-guard'], {
    count: icon((ctx) => stamp(ctx, meteor, -8, 8, 0.8, 0.8)),
  }),
  'gem-mine': challengeGame(mine, stops['gem-mine'], { count: tile(gem, 0.95) }),
  'sky-serpent': challengeGame(armada, stops['sky-serpent'], { count: tail }),
  'sky-doors': challengeGame(recast(shooter, door), stops['sky-doors'], { count: tile(door, 0.75) }),
  'firework-flight': challengeGame(gunless, stops['firework-flight'], { count: shave }),
  'air-show': challengeGame(shooter, stops['air-show'], { count: tile(enemySprite('drone', 0), 1.1) }),
  'boss-parade': challengeGame({ ...armada, hud: () => ({}) }, stops['boss-parade'], { count: flagship }),
} satisfies Record<keyof typeof stops, unknown>;
