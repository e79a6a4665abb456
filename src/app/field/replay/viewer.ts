import { createStore, type StoreApi } from 'zustand';
import { FINISH } from '../../../sim/offers';
import type { Game } from '../../../games/contract';
import { Button, IDLE, Pointer } from '../../../sim/input';
import { clamp, type Point } from '../../../sim/maths';
import type { Setup } from '../../../sim/rules';
import type { Look } from '../../../runtime/art';
import { endingTicksOf } from '../../../runtime/finale';
import type { Device } from '../../../runtime/input/controls';
import type { Program } from '../../../runtime/loop';
import { createRenderer } from '../../../runtime/renderer';
import { createSurround } from '../../../runtime/surround';
import { soundFrame, speaker } from '../../settings/music';
import { preferencesFor } from '../../settings/settings';
import { pointerOf } from '../demo';
import { createReadout, type Readout } from '../readout';
import type { Turnable } from '../useUpright';
import { createInputOverlay } from './input-overlay';
import { createTimeline, type Timeline } from './timeline';
import { questionOf } from '../../../sim/run';

export const SPEEDS = [0.25, 0.5, 1, 2, 4] as const;

/** A run stood still while its player chose, so its replay stands still for this long, to show the choice. */
const OFFER_TICKS = 120;

interface Transport {
  speed: number;
  /** The canvas needs frames: it is playing, or its ending is. */
  running: boolean;
  /** Rises with every seek and single step, so that a still canvas is drawn again. */
  jumps: number;
}

/** Plays a replay, with a tape player's controls. */
export interface Viewer extends Program, Turnable {
  readout: Readout;
  transport: StoreApi<Transport>;
  timeline: Timeline;
  /** Which of the waiting choices was taken. */
  taken(): number;
  /** Plays or pauses; at the end, starts over. */
  toggle(): void;
  pause(): void;
  seek(tick: number): void;
  skip(ticks: number): void;
  /** Pauses, and moves one tick either way. */
  stepOnce(direction: 1 | -1): void;
}

export function createViewer(id: string, game: Game, setup: Setup, replay: Uint8Array, look: Look): Viewer {
  const timeline = createTimeline(game, setup, replay);
  const surround = createSurround();
  let upright = false;
  const newScene = () => ({
    renderer: createRenderer(game, {
      surround,
      paintsAhead: true,
      look,
      preferences: () => ({ ...preferencesFor(id), vibrate: false }),
      playSound: speaker()?.playEffect,
    }),
    overlay: createInputOverlay(game.controls(setup.mode)),
    input: IDLE,
    offerTicks: 0,
  });
  let scene = newScene();
  // A replay does not say which device gave each input, but the input itself shows it.
  let device: Device = 'mouse';
  let run = timeline.runAt(0);
  const readout = createReadout(game, run, 'playing');
  const transport = createStore<Transport>(() => ({ speed: 1, running: true, jumps: 0 }));
  const atEnd = (): boolean => run.state.outcome !== null || run.ticks >= timeline.ticks;
  // Finish is passed over, so that nothing covers the finale.
  const showsChoice = (): boolean =>
    !atEnd() && (questionOf(run.state)?.choices[timeline.takenIn(run)] ?? FINISH).id !== FINISH.id;
  const playing = (): boolean => readout.store.getState().phase === 'playing';

  function settle(play: boolean): void {
    readout.update(run);
    const phase = atEnd() ? 'over' : play ? 'playing' : 'paused';
    const running =
      phase === 'playing' || (run.state.outcome !== null && run.endingTicks < endingTicksOf(game, run.state));
    if (readout.store.getState().phase !== phase) readout.store.setState({ phase });
    if (transport.getState().running !== running) transport.setState({ running });
    if (phase !== 'playing') speaker()?.setLoopLevels({});
  }
  function advance(): void {
    scene.offerTicks = 0;
    scene.input = timeline.step(run, scene.renderer.emit);
    scene.overlay.note(scene.input);
    const { pointer, pressed, held, stickX, stickY } = scene.input;
    if (pointer) device = pointer === Pointer.drag ? 'touch' : 'mouse';
    else if ((pressed | held) & ~(Button.pointer | Button.resumed) || stickX || stickY) device = 'keyboard';
  }
  function jumped(play: boolean): void {
    settle(play);
    transport.setState(({ jumps }) => ({ jumps: jumps + 1 }));
  }
  function seek(tick: number, play = playing()): void {
    run = timeline.runAt(clamp(Math.round(tick), 0, timeline.ticks));
    scene = newScene();
    jumped(play);
  }

  return {
    readout,
    transport,
    timeline,
    mountSurround: surround.mount,
    setUpright: (wanted) => void (upright = wanted),
    get speed() {
      return transport.getState().speed;
    },
    tick() {
      if (!transport.getState().running) return;
      if (showsChoice() && ++scene.offerTicks < OFFER_TICKS) return;
      if ((run.state.outcome || !atEnd()) && scene.renderer.tick(run.state)) advance();
      if (questionOf(run.state) && !atEnd() && !showsChoice()) advance();
      if (atEnd()) settle(false);
    },
    draw(ctx, frameBlend) {
      const blend = questionOf(run.state) ? 1 : frameBlend;
      scene.renderer.draw(ctx, { state: run.state, blend, pointer: pointerOf(scene.input), device, upright });
      const turned = upright ? game.upright : undefined;
      scene.overlay.draw(ctx, scene.renderer.size(), (place: Point) => turned?.toView(place, run.state) ?? place);
      readout.update(run, undefined, playing());
      if (playing()) soundFrame(game, run.state, blend, transport.getState().speed);
    },
    taken: () => timeline.takenIn(run),
    toggle: () => (atEnd() ? seek(0, true) : settle(!playing())),
    pause: () => settle(false),
    seek: (tick) => seek(tick),
    skip: (ticks) => seek(run.ticks + ticks),
    stepOnce(direction) {
      if (direction < 0) return seek(run.ticks - 1, false);
      if (!atEnd()) {
        // A single step goes straight through any hit-stop.
        while (!scene.renderer.tick(run.state));
        advance();
      }
      jumped(false);
    },
  };
}
