import { Link, type LinkProps } from 'react-router-dom';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  on: 'M9 5l7 7-7 7',
  play: 'M8 5l11 7-11 7z',
  again: 'M5 13a7 7 0 1 0 2-6L4 10M4 4v6h6',
  pause: 'M8 5v14M16 5v14',
  stepBack: 'M7 6v12M18 6l-8 6 8 6z',
  stepOn: 'M17 6v12M6 6l8 6-8 6z',
  flag: 'M6 21V4q3-2 6 0t7 0v9q-4 2-7 0t-6 0',
  bin: 'M4 7h16M10 4h4M6 7l1 13h10l1-13M10 11v5M14 11v5',
  player: 'M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21q1-6 8-6t8 6',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.500l5 5m0-5l-5 5',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  star: 'M12 3l2.700 5.700 6.300.9-4.600 4.400 1.100 6.200-5.500-3-5.500 3L7.600 14 3 9.600l6.300-.9z',
  tick: 'M5 13l5 5 9-11',
  cross: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  help: 'M8 8q0-4 4-4t4 4q0 2-2 3t-2 4M12 20h0',
  shirt: 'M9 4L3 8l2 4 2-1v9h10v-9l2 1 2-4-6-4q-3 4-6 0',
  podium: 'M9 20V6h6v14M3 20v-9h6M21 20v-6h-6M3 20h18',
  film: 'M3 5h18v14H3zM10 9l5 3-5 3z',
  send: 'M21 3L3 10l7 4 4 7zM21 3L10 14',
  heart: 'M12 20C-3 10 6-1 12 8c6-9 15 2 0 12',
  store: 'M12 4v10M8 10l4 4 4-4M4 15v5h16v-5',
  mouse: 'M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 7v3',
  touch: 'M9 13V5a2 2 0 0 1 4 0v5l5 1q2 1 1 4l-1 6h-8l-5-6q1-2 4 0',
  keyboard: 'M3 7h18v11H3zM7 11h0M12 11h0M17 11h0M8 14.500h8',
  gamepad: 'M7 7h10q4 0 5 9-1 4-5-1H7q-4 5-5 1 1-9 5-9M8 9.500v3M6.500 11h3M16 11h0',
};

export type IconName = keyof typeof PATHS;

/** These follow the direction of reading. Those of a replay's transport do not. */
const MIRRORED: readonly IconName[] = ['back', 'on', 'send'];
const FILLED: readonly IconName[] = ['play', 'star'];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={MIRRORED.includes(name) ? 'icon mirrored' : 'icon'} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} fill={FILLED.includes(name) ? 'currentColor' : undefined} />
    </svg>
  );
}

interface IconButtonProps extends Omit<React.ComponentProps<'button'>, 'name'> {
  name: IconName;
  label: string;
}

export function IconButton({ name, label, ...rest }: IconButtonProps) {
  return (
    // A click leaves focus where it was, so that Space goes on playing the game and does not press this again.
    <button
      className="button quiet round"
      aria-label={label}
      title={label}
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    >
      <Icon name={name} />
    </button>
  );
}

/** What a square button holds: a picture over a word. */
export const Tile = ({ icon, children }: { icon: IconName; children: string }) => (
  <>
    <Icon name={icon} />
    <span>{children}</span>
  </>
);

export const IconLink = ({ name, label, ...rest }: LinkProps & { name: IconName; label: string }) => (
  <Link className="button quiet round" aria-label={label} title={label} {...rest}>
    <Icon name={name} />
  </Link>
);
