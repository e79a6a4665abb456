import { box, ink, linear } from '../../../../runtime/drawing';
import { memoize, sprite } from '../../../../runtime/sprites';
import { CYAN, glowLine, GOLD, GREEN, mirrored, PINK, SPACE } from '../../view/glow';
import { PARTS, type PartId } from '../parts';

const [GUN, LOOT, NOVA, HULL] = [CYAN, GOLD, PINK, GREEN];

/** Each part's colour, which tells its family, and the right halves of its emblem and of its fitting on the ship. */
export const PART_ART: Readonly<Record<PartId, readonly [colour: string, emblem: string, fitting: string]>> = {
  wings: [GUN, 'M0 2 20 12V20L0 14M14 8 17-6M18-12 20-21M0-6V-20', 'M20 6V-14H24V8'],
  scatter: [GUN, 'M0 21H5V12L10 4H0M0-6V-20M7-5 12-18M13-1 21-10', 'M3-22 9-33H0'],
  lance: [GUN, 'M0-23 4-14V22H0M9-8H17M9 3H17M9 14H17', 'M3-16V-42L6-20Z'],
  seekers: [GUN, 'M12-20 17-11V8L21 15H3L7 8V-11ZM12 16V22', 'M12 10V-6L15-12 18-6V10Z'],
  broadside: [GUN, 'M0-14 6 0V12H0M9-3H22L17-8M9 8H22L17 13', 'M26 11H37V16H26Z'],
  blades: [GUN, 'M0-22 5-13 15-16 13-6 22 0 13 6 15 16 5 13 0 22M0-5A5 5 0 0 1 0 5', 'M8 15 14 19 9 23Z'],
  arc: [GUN, 'M0 21H7M0 15H6M0 9H5M0 20V-2L12-5 9-13 20-20M0-8V-20', 'M9-8 13-15 9-18 13-25'],
  ram: [HULL, 'M0-22 20 6 12 6 0-8M0 2 12 19H0', 'M0-39 15-21 0-29'],
  tractor: [LOOT, 'M0 12Q16 12 20-2H0M0 12V21H8M0-22 6-14 0-7', 'M0 24Q9 24 11 18'],
  refinery: [LOOT, 'M0-18H20L5 0V5H0M0 9 6 15 0 22', 'M11 16H17V25H11Z'],
  lure: [LOOT, 'M0-6 8 21H0M7-16Q12-9 7-2M14-21Q23-9 14 3M0-12A3 3 0 0 1 0-6', 'M27 2 31-16 34-19 30-21Z'],
  vanes: [NOVA, 'M0-5A5 5 0 0 1 0 5M9-12Q16 0 9 12M15-20Q28 0 15 20', 'M31-8Q44 8 33 28'],
  capacitor: [NOVA, 'M0-22H5V-17H13V21H0M0-7H7M0 2H7M0 11H7', 'M19 19H24V29H19Z'],
  fuse: [NOVA, 'M0-6A13 13 0 0 1 0 20M0-6V-14M4-17 10-21M5-12H12M0-19V-23', 'M7-2 14-5 10 3Z'],
  failsafe: [NOVA, 'M0-21 17-14Q19 12 0 22M0-10 3-3 10 0 3 3 0 10', 'M0 33 6 28 4 24'],
  plating: [HULL, 'M0-20 19-12V-4L0-12M0-4 19 4V12L0 4M0 12 12 17 0 22', 'M8-9 27 5V12L8-1Z'],
  reactor: [HULL, 'M0-21H7V-8L19 19H0M0 3A6 6 0 0 1 0 15', 'M0 6A6 6 0 0 1 0 18'],
  wingmen: [GUN, 'M0-20 6-2 0-5M16 0 22 18 16 14 10 18Z', 'M27 14l5 4'],
  mines: [GUN, 'M0-11H11V11H0M0-21V-11M0 21V11M11 0H21', 'M4 20H10V26H4Z'],
  shrapnel: [GUN, 'M0-6 6 0 0 6M0-22V-13M0 22V13M13 0H22M9-9 17-17M9 9 17 17', 'M24-8l5-6 1 7Z'],
  frost: [HULL, 'M0-22V22M0 0 19-11M0 0 19 11M0-13 7-19M0 13 7 19M11-6l9 2M11 6l9-2', 'M14-4l4-7 4 7Z'],
  bubble: [HULL, 'M0-21A21 21 0 0 1 0 21M0-9 8 9 0 5', 'M0-6A4 4 0 0 1 0 2'],
  tinker: [HULL, 'M0-12H5V-21Q16-14 13-5L5 2V21H0', 'M20 14h6m-3-3v6'],
  sunbeam: [LOOT, 'M0 4A8 8 0 0 1 0 20M5 3V-22M12 12H20M10 4 16-2M10 19 14 23', 'M0-36A5 5 0 0 1 0-26'],
  twin: [GUN, 'M0-22V-14M0-4V4M0 14V22M14-13 22 12 14 7 6 12Z', 'M30 4l6-5v10Z'],
  midas: [LOOT, 'M0-17 8-1 20-12 16 15H0M0 21H16', 'M0-14 4-8 9-13 8-4H0'],
  hole: [NOVA, 'M0-9A9 9 0 0 1 0 9M12-5Q32 0 12 5Q6 6 0 6M0-16Q10-16 14-9M0 16Q10 16 14 9', 'M0 14A5 5 0 0 1 0 24'],
};

export const icon = memoize(PARTS.length, (id: string) => {
  const [colour, emblem] = PART_ART[PARTS.find((each) => each.id === id)?.id ?? 'wings'];
  return sprite(64, 64, (ctx) => {
    box(ctx, 2, 2, 60, 60, 12, { fill: linear(ctx, 0, 0, 0, 64, ['#1c2150', SPACE]), stroke: `${colour}90`, width: 2 });
    ctx.translate(32, 32);
    ink(ctx, { fill: `${colour}30` }, mirrored(emblem));
    glowLine(ctx, mirrored(emblem), colour, 2.6);
  });
});
