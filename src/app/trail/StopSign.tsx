import type { Sign } from '../../trail/walk';

const PATHS: Readonly<Record<Sign, string>> = {
  lesson: 'M9 13V5a2 2 0 0 1 4 0v5l5 1q2 1 1 4l-1 6h-8l-5-6q1-2 4 0',
  collect: 'M4 11h16l-2 9H6zM8 11a4 6 0 0 1 8 0M10 14v3M14 14v3',
  clock: 'M5 14a7 7 0 1 0 14 0 7 7 0 0 0-14 0M12 14v-4M10 3h4M12 3v4',
  heart: 'M12 20C-3 10 6 0 12 8c6-8 15 2 0 12',
  target: 'M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  dark: 'M3 15l5-5 3 3-5 5zM8 10l2-4 5 5-4 2M15 5l1-3M18 7l3-3M19 10l3-1',
  mirror: 'M12 3v3M12 10v4M12 18v3M9 7l-6 5 6 5zM15 7l6 5-6 5z',
  upsideDown: 'M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4',
  giant: 'M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6M14 4h6v6M20 4l-6 6M4 14v6h6M4 20l6-6',
  tiny: 'M3 10a7 7 0 1 0 14 0 7 7 0 0 0-14 0M15 15l6 6M10 10h0',
  crowd: 'M9 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 16a3 3 0 1 0 6 0 3 3 0 0 0-6 0M15 16a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  fast: 'M14 2L5 14h6l-1 8 9-12h-6z',
  moon: 'M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11',
  fog: 'M4 7q4-3 8 0t8 0M4 12q4-3 8 0t8 0M4 17q4-3 8 0t8 0',
  shave: 'M9 3v6h6V3M9 21v-6h6v6M3 12h18M18 10l3 2-3 2',
  chain: 'M10 14a4 4 0 0 1 0-6l3-3a4 4 0 0 1 6 6l-1 1M14 10a4 4 0 0 1 0 6l-3 3a4 4 0 0 1-6-6l1-1',
  music:
    'M9 18V5l10-2v13M4 18a2.500 2.500 0 1 0 5 0 2.500 2.500 0 0 0-5 0M14 16a2.500 2.500 0 1 0 5 0 2.500 2.500 0 0 0-5 0',
  gift: 'M4 10h16v10H4zM12 10v10M12 10C4 9 8 1 12 10c4-9 8-1 0 0',
  shield: 'M12 3l8 3q0 11-8 15Q4 17 4 6z',
  boss: 'M4 19L3 7l5 5 4-8 4 8 5-5-1 12z',
};

/** A picture of a stop's idea. */
export const StopSign = ({ sign }: { sign: Sign }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden>
    <path d={PATHS[sign]} />
  </svg>
);
