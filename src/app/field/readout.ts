import { createStore, type StoreApi } from 'zustand';
import type { Game, Hud } from '../../games/contract';
import { describeQuestion, type NamedQuestion } from '../../games/naming';
import { questionOf, type Run } from '../../sim/run';
import type { Phase } from '../base/activity';

/** All that React hears of a game in progress. */
export interface Figures extends Hud {
  phase: Phase;
  score: number;
  /** Points ahead of the rival, if there is one. */
  lead?: number;
  /** The rank of each offer held. */
  held?: Readonly<Record<string, number>>;
  /** The choice that the run is waiting on. */
  question?: NamedQuestion | null;
  /** The latest key moment, for screen readers. */
  announcement: string;
  /** How the run stands against the player's best. It shows beside the field, where it hides no lane. */
  split?: string;
}

export interface Readout {
  store: StoreApi<Figures>;
  /** Passes on what has changed since the last call. While a run `isUnderWay`, a change that follows another waits. */
  update(run: Run, rivalScore?: number, isUnderWay?: boolean): void;
  /** The tick count changes every frame, so it goes straight to its listeners and not through React. */
  watchTicks(listener: (ticks: number, score: number) => void): () => void;
}

/** New text costs a slow phone a third of a frame, and nobody reads a figure that changes more often than this. */
const REST_TICKS = 8;

function figuresOf(game: Game, { state }: Run, { lives, notes, gauge }: Hud, rivalScore?: number) {
  const { score, offers } = state;
  const lead = rivalScore === undefined ? undefined : score - rivalScore;
  return {
    lives,
    notes,
    gauge,
    score,
    lead,
    held: offers && { ...offers.held },
    question: describeQuestion(game, state),
  };
}

export function createReadout(game: Game, first: Run, phase: Phase): Readout {
  // The first frame tells of a question, which may have to wait for a finale.
  const opening = { ...figuresOf(game, first, game.hud(first.state)), question: null };
  const store = createStore<Figures>(() => ({ ...opening, phase, announcement: '' }));
  let shown = JSON.stringify(opening);
  let shownAt = -Infinity;
  let latest: [ticks: number, score: number] = [first.ticks, first.state.score];
  const listeners = new Set<(ticks: number, score: number) => void>();
  return {
    store,
    update(run, rivalScore, isUnderWay = false) {
      const { score } = run.state;
      if (run.ticks !== latest[0]) for (const listener of listeners) listener(run.ticks, score);
      latest = [run.ticks, score];
      const [hud, before] = [game.hud(run.state), store.getState()];
      const isUrgent =
        !isUnderWay ||
        hud.lives?.left !== before.lives?.left ||
        (run.state.outcome ?? questionOf(run.state) ?? before.question);
      if (!isUrgent && Math.abs(run.ticks - shownAt) < REST_TICKS) return;
      const figures = figuresOf(game, run, hud, rivalScore);
      const text = JSON.stringify(figures);
      if (text === shown) return;
      [shown, shownAt] = [text, run.ticks];
      store.setState(figures);
    },
    watchTicks(listener) {
      listeners.add(listener);
      listener(...latest);
      return () => void listeners.delete(listener);
    },
  };
}
