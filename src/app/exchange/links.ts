import { encodeCode, encodeReplay, type Pace, type Packed, type Payload } from '../../formats/challenge-code';
import { displayName } from '../../formats/names';
import { RULES_VERSION, setupOf, type RunRecord } from '../../formats/rows';
import type { Game } from '../../games/contract';
import { readReplay } from '../../sim/replay';
import type { Setup } from '../../sim/rules';
import { startRun, stepRecorded } from '../../sim/run';
import { labelTuning } from '../../sim/tuning';
import { sendersOf } from '../players/players';
import { paths } from '../pages/paths';

/** Chat apps cut links at about 2,000 characters. Browsers take far longer ones. */
export const SHORT_LINK = 1900;
export const LONG_LINK = 60_000;
/** A denser code cannot be read from a phone's screen. */
export const QR_LINK = 700;

const PACE_SPANS = 160;
const LEAST_SPAN_TICKS = 30;

/** A preset goes by name, which leaves more of the link for the replay. */
export function packSetup(id: string, game: Game, { mode, tuning, level }: Omit<Setup, 'seed'>, name: string): Payload {
  const { difficulty, revision } = labelTuning(game.tuning, mode, tuning);
  return {
    game: id,
    mode,
    rules: RULES_VERSION,
    tuning: difficulty === 'custom' ? tuning : `${difficulty}.${revision}`,
    level,
    name,
  };
}

/** What to send. `pace` is asked for only if the replay does not fit in the code. */
export interface Sendable extends Packed {
  pace?: () => Pace | undefined;
}

function paceOf(game: Game, record: RunRecord, replay: Uint8Array): Pace | undefined {
  const every = Math.max(LEAST_SPAN_TICKS, Math.ceil(record.row.ticks / PACE_SPANS));
  const run = startRun(game, setupOf(record));
  const gains: number[] = [];
  try {
    const reader = readReplay(replay);
    for (let before = 0; stepRecorded(run, reader);) {
      if (run.ticks % every !== 0) continue;
      gains.push(run.state.score - before);
      before = run.state.score;
    }
    return { every, gains };
  } catch {
    return undefined;
  }
}

export function packRun(game: Game, record: RunRecord, name: string): Sendable {
  const { row, replay, level } = record;
  const { seed, outcome, score, ticks, speed, daily, look, rival, id, date, device, assists, playerId } = row;
  const run = {
    id,
    date,
    device,
    assists: assists?.slice(),
    chosen: row.seedChosen || undefined,
    seed,
    outcome,
    score,
    ticks,
    speed: speed === 100 ? undefined : speed,
    daily: daily ?? undefined,
    look: Object.keys(look).length > 0 ? look : undefined,
    rival:
      rival?.kind === 'link'
        ? { name: rival.name, outcome: rival.outcome, score: rival.score, ticks: rival.ticks }
        : undefined,
  };
  const [sender, ...aliases] = sendersOf(playerId);
  // What a guest is called is for the reader's language to say.
  const setup = packSetup(row.game, game, { ...row, level }, name === displayName('') ? '' : name);
  const payload = { ...setup, rules: row.rulesVersion, sender, ...(aliases.length > 0 && { aliases }), run };
  return { payload, replay, pace: () => replay && paceOf(game, record, replay) };
}

export const linkAt = (page: string, path: string): string => `${page.replace(/[?#].*/, '')}#${path}`;

/** The fullest link within the limit, and whether nothing is left out of it; null if even the setup does not fit. */
export function linkTo(
  { payload, replay, pace }: Sendable,
  page: string,
  limit: number,
): { link: string; whole: boolean } | null {
  const linkOf = (packed: Packed): string => linkAt(page, paths.challenge(encodeCode(packed)));
  const whole = linkOf({ payload, replay });
  if (whole.length <= Math.min(limit, SHORT_LINK)) return { link: whole, whole: true };
  if (!replay || !payload.run) return whole.length <= limit ? { link: whole, whole: true } : null;
  const paced = { ...payload.run, pace: pace?.() };
  const long = `${linkOf({ payload: { ...payload, run: { ...paced, follows: true } } })}?replay=${encodeReplay(replay)}`;
  if (long.length <= limit) return { link: long, whole: true };
  const link = [linkOf({ payload: { ...payload, run: paced } }), linkOf({ payload })].find(
    ({ length }) => length <= limit,
  );
  return link ? { link, whole: false } : null;
}

export const isLoopback = (link: string): boolean =>
  /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(link).hostname);

const NETWORK_TIMEOUT_MS = 2000;

/** This page as another device reaches it. Where it is open at this computer's own address, its server may know better. */
export async function pageForLinks(): Promise<string> {
  if (!isLoopback(location.href)) return location.href;
  try {
    const response = await fetch('network.json', { signal: AbortSignal.timeout(NETWORK_TIMEOUT_MS) });
    return ((await response.json()) as { addresses: string[] }).addresses[0] ?? location.href;
  } catch {
    return location.href;
  }
}
