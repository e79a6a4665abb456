import { create } from 'zustand';
import { isRecord, isTooDeep } from '../../formats/json';
import type { Remaps } from '../../runtime/input/controls';
import type { Preferences } from '../../runtime/renderer';
import { isSound } from '../../storage/damage';
import { readLocal, watchLocal, writeLocal } from '../../storage/local';

/** What belongs to this device, whoever plays. */
export interface Settings {
  /** Per cent. */
  musicVolume: number;
  effectsVolume: number;
  muted: boolean;
  /** How much later than the browser says its sound is heard. A tune that follows a game plays that much sooner. */
  soundDelayMs: number;
  shake: boolean;
  vibrate: boolean;
  /** Reduces motion even where the system does not ask for it. */
  calm: boolean;
  /** Bots' games and moving pictures stand still. */
  stillScenes: boolean;
  /** On a touch screen held upright, wide fields are turned or framed, and every world runs on to the screen's edges. */
  uprightViews: boolean;
  /** Per cent: how far a drag steers, against the finger's own travel; and how much of a stick's travel is ignored. */
  dragSensitivity: number;
  deadZone: number;
  /** By game id: its own switches, and the player's keys and buttons. */
  gameOptions: Readonly<Record<string, Readonly<Record<string, boolean>>>>;
  remaps: Readonly<Record<string, Remaps>>;
}

const DEFAULTS: Settings = {
  musicVolume: 60,
  effectsVolume: 80,
  muted: false,
  soundDelayMs: 0,
  shake: true,
  vibrate: false,
  calm: false,
  stillScenes: false,
  uprightViews: true,
  dragSensitivity: 100,
  deadZone: 20,
  gameOptions: {},
  remaps: {},
};

const NAME = 'settings';

/** Only what the player has set is stored, along with anything that a later version added. */
export function storedSettings(): Record<string, unknown> {
  const stored = readLocal(NAME);
  const entries = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(entries.filter(([key, value]) => isSound(!isTooDeep(value), `setting ${key}`)));
}

const isList = (value: unknown): boolean => value === undefined || Array.isArray(value);

/** A game's remaps, less any that are damaged. */
function wholeRemaps([game, remaps]: [string, unknown]): [string, Remaps] {
  const whole = Object.entries(isRecord(remaps) ? remaps : { all: null }).filter(([action, binding]) =>
    isSound(isRecord(binding) && isList(binding.keys) && isList(binding.pad), `remap ${game}/${action}`),
  );
  return [game, Object.fromEntries(whole)];
}

function readSettings(): Settings {
  const usable = Object.entries(storedSettings()).filter(
    ([key, value]) => value !== null && typeof value === typeof DEFAULTS[key as keyof Settings],
  );
  const settings = { ...DEFAULTS, ...Object.fromEntries(usable) };
  return { ...settings, remaps: Object.fromEntries(Object.entries(settings.remaps).map(wholeRemaps)) };
}

/** `systemCalm` is the system's own wish for reduced motion, which is not stored. */
export const useSettings = create(() => ({ ...DEFAULTS, systemCalm: false }));

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  writeLocal(NAME, { ...storedSettings(), ...change });
}

export function toggleMute(): void {
  changeSettings({ muted: !useSettings.getState().muted });
}

export const isCalm = ({ calm, systemCalm }: { calm: boolean; systemCalm: boolean }): boolean => calm || systemCalm;

export function preferencesFor(game: string): Preferences {
  const settings = useSettings.getState();
  const { shake, vibrate, gameOptions } = settings;
  return { calm: isCalm(settings), shake, vibrate, options: gameOptions[game] ?? {} };
}

/** Loads the settings, applies them, and follows other tabs and the system. */
export function startSettings(signal: AbortSignal): void {
  const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const load = (): void => useSettings.setState({ ...readSettings(), systemCalm: calmQuery.matches });
  signal.addEventListener(
    'abort',
    useSettings.subscribe(({ calm }) => document.documentElement.classList.toggle('calm', calm)),
  );
  calmQuery.addEventListener('change', ({ matches }) => useSettings.setState({ systemCalm: matches }), { signal });
  watchLocal(NAME, load, signal);
  load();
}

export function replaceSettings(settings: Readonly<Record<string, unknown>>): void {
  writeLocal(NAME, settings);
  useSettings.setState(readSettings());
}

/** Takes from a backup each setting, game's switch and remapped action that is not set here. Returns how many they were. */
export function mergeSettings(incoming: Readonly<Record<string, unknown>>): number {
  let added = 0;
  function fill(own: unknown, other: unknown, depth: number): unknown {
    if (own === undefined) added++;
    if (depth === 0 || !isRecord(own) || !isRecord(other)) return own ?? other;
    const mine = new Map(Object.entries(own));
    const filled = Object.entries(other).map(([key, value]) => [key, fill(mine.get(key), value, depth - 1)]);
    return { ...own, ...Object.fromEntries(filled) };
  }
  const merged = fill(storedSettings(), incoming, 3) as Record<string, unknown>;
  if (added > 0) replaceSettings(merged);
  return added;
}
