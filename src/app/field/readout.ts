import { createStore, type StoreApi } from 'zustand';
import type { Game, Hud } from '../../games/contract';
import { describeQuestion, type NamedQuestion } from '../../games/naming';
import { type Run } from '../../sim/run';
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
  /** Passes on what has changed since the last call; in most frames that is nothing. */
  update(run: Run, rivalScore?: number): void;
  /** The tick count changes every frame, so it goes straight to its listeners and not through React. */
  watchTicks(listener: (ticks: number) => void): () => void;
}

export function createReadout(game: Game, first: Run, phase: Phase): Readout {
  const store = createStore<Figures>(() => ({
    ...game.hud(first.state),
    phase,
    score: first.state.score,
    announcement: '',
  }));
  let shown = '';
  let ticks = first.ticks;
  const listeners = new Set<(ticks: number) => void>();
  return {
    store,
    update(run, rivalScore) {
      if (run.ticks !== ticks) for (const listener of listeners) listener(run.ticks);
      ticks = run.ticks;
      const { score, offers } = run.state;
      const { lives, notes, gauge } = game.hud(run.state);
      const lead = rivalScore === undefined ? undefined : score - rivalScore;
      const figures = {
        lives,
        notes,
        gauge,
        score,
        lead,
        held: offers && { ...offers.held },
        question: describeQuestion(game, run.state),
      };
      const text = JSON.stringify(figures);
      if (text !== shown) store.setState(figures);
      shown = text;
    },
    watchTicks(listener) {
      listeners.add(listener);
      listener(ticks);
      return () => void listeners.delete(listener);
    },
  };
}
