import { Button, IDLE, type Input } from '../../../sim/input';
import { pickInput } from '../../../sim/offers';
import type { Cue } from '../../../sim/rules';
import { questionOf, stepRun, type Run } from '../../../sim/run';
import { MAX_RUN_TICKS } from '../../../sim/ticks';
import { endingTicksOf, FINALE_TICKS, finaleOf } from '../../../runtime/finale';
import { createAssistant } from '../../../runtime/input/assists';
import { createDevices } from '../../../runtime/input/devices';
import type { PointerTarget } from '../../../runtime/input/pointer';
import type { Seat } from '../../../runtime/input/seats';
import type { Lens } from '../../../runtime/lens';
import type { Program } from '../../../runtime/loop';
import { createRenderer } from '../../../runtime/renderer';
import { createSurround } from '../../../runtime/surround';
import { guardLeftMs, noteDevice, startGuard, useActivity, type Phase } from '../../base/activity';
import { messageOf } from '../../base/format';
import { createReadout, type Readout } from '../../field/readout';
import type { Turnable } from '../../field/useUpright';
import type { Plan } from '../../play/plan';
import { sensitivity } from '../../settings/input-settings';
import { soundFrame, speaker } from '../../settings/music';
import { pollPads } from '../../settings/pads';
import { preferencesFor, useSettings } from '../../settings/settings';
import { createGhost, type Ghost } from './ghost';
import type { Recording } from './recording';
import { isForeignKey } from '../../../runtime/input/controls';
import { describeMoment } from '../../../games/naming';

/** What ended a match. `rules` covers its last tick too. */
export type End = { by: 'rules' | 'quit' | 'restart' | 'skip' } | { by: 'fault'; message: string };

/** What the player wants next. A retry that a press of the game's own asked for starts with that press. */
export type Next =
  { kind: 'result' | 'restart' } | { kind: 'skip'; to: string } | { kind: 'retry'; press: Input | null };

/** One live run, from `ready` to the end of its ending. It stores nothing, and leads nowhere. */
export interface Match extends Program, Turnable {
  readout: Readout;
  recording: Recording;
  /** The rules change it in place, so no render may depend on its changes. */
  run: Run;
  end(): End | null;
  /** Takes input until the signal aborts. */
  attach(target: PointerTarget, signal: AbortSignal): void;
  pause(): void;
  /** Goes on after a pause or, beside others, starts without waiting for a press. */
  resume(): void;
  /** Answers the waiting question with one of its choices. */
  pick(index: number): void;
  stop(by: 'quit' | 'restart'): void;
  /** Leaves a lesson for an address, and keeps nothing of it. */
  skip(to: string): void;
  /** Shows a ghost that is no rival. */
  chase(ghost: Ghost): void;
  /** Marks the moment at which the player passes a goal. */
  celebrate(text: string): void;
}

interface Options {
  /** The tick at which the run is stopped. */
  lastTick: number | null;
  /** A press that was made before the match was there to hear it. */
  firstPress?: Input;
  /** Beside others, it takes input from this seat alone. */
  seat?: () => Seat;
  /** Called once. */
  onDone(next: Next): void;
}

const BEST_STYLE = { font: '800 30px Nunito, sans-serif', fill: '#ffe27a', stroke: '#12294a' };

export function createMatch(plan: Plan, recording: Recording, { lastTick, firstPress, seat, onDone }: Options): Match {
  const { info, game, assists, rival } = plan;
  const { run } = recording;
  const controls = game.controls(plan.mode.id);
  const assistant = createAssistant(controls, assists);
  const readout = createReadout(game, run, plan.beginning.kind === 'resumed' ? 'paused' : 'ready');
  const phase = (): Phase => readout.store.getState().phase;
  const devices = createDevices(controls, {
    remaps: useSettings.getState().remaps[info.id] ?? {},
    firstDevice: useActivity.getState().device,
    sensitivity,
    pads: pollPads,
    starting: () => phase() !== 'playing',
    seat,
  });
  const surround = createSurround();
  const renderer = createRenderer(game, {
    surround,
    paintsAhead: true,
    look: plan.look,
    preferences: () => ({ ...preferencesFor(info.id), outlines: assists.includes('outlines') }),
    playSound: speaker()?.playEffect,
  });
  let ghost = rival && createGhost(plan, rival);
  ghost?.follow(run.ticks);
  /** The win, which plays on a copy before the player is asked whether to finish, and stays behind that question. */
  let finale = finaleOf(run);
  const isFinalePlaying = (): boolean => finale !== null && finale.endingTicks < FINALE_TICKS;
  const updateReadout = (): void =>
    readout.update(finale && isFinalePlaying() ? finale : run, ghost?.score(), phase() === 'playing');
  let upright = false;
  let justResumed = run.ticks > 0;
  let end: End | null = null;
  let done = false;

  function setPhase(next: Phase): void {
    readout.store.setState({ phase: next });
    if (next !== 'playing') speaker()?.setLoopLevels({});
    if (next === 'paused') updateReadout();
  }

  function emit(cue: Cue): void {
    renderer.emit(cue);
    assistant.hear(cue);
    const announcement = describeMoment(game, cue, run.state);
    if (announcement) readout.store.setState({ announcement });
  }

  function endBy(cause: End): void {
    if (end) return;
    end = cause;
    startGuard();
    setPhase('over');
  }

  function finish(next: Next): void {
    if (done) return;
    done = true;
    onDone(next);
  }

  function stop(cause: End): void {
    endBy(cause);
    finish({ kind: cause.by === 'restart' ? 'restart' : 'result' });
  }

  /** A win plays out, so that a hand that is still firing does not skip it. */
  function retry(press: Input | null): void {
    if (run.state.outcome === 'lost' && guardLeftMs() === 0) finish({ kind: 'retry', press });
  }

  function pause(): void {
    if (phase() !== 'playing') return;
    recording.countPause();
    setPhase('paused');
  }

  function play(input: Input): void {
    recording.step(justResumed ? { ...input, pressed: input.pressed | Button.resumed } : input, devices.device(), emit);
    justResumed = false;
    finale = finaleOf(run);
    ghost?.follow(run.ticks);
    if (run.state.outcome) {
      endBy({ by: 'rules' });
      speaker()?.playPhrase(run.state.outcome);
    } else if (run.ticks >= (lastTick ?? MAX_RUN_TICKS)) stop({ by: 'rules' });
  }

  return {
    readout,
    recording,
    run,
    end: () => end,
    mountSurround: surround.mount,
    setUpright: (wanted) => void (upright = wanted),
    speed: plan.speed / 100,
    isLive: () => phase() === 'playing' || phase() === 'over',

    tick() {
      // Presses wait with the devices while a blow's weight holds the tick back.
      if (phase() !== 'paused' && !done && !renderer.tick((finale ?? run).state)) return;
      // Reading the pads may pause the match, so it comes first.
      const taken = devices.take();
      const input = firstPress ?? taken;
      firstPress = undefined;
      if (phase() === 'paused' || done) return;
      if (phase() === 'ready') {
        if (!input.pressed || (run.ticks === 0 && game.startsOn?.(run.state, input) === false)) return;
        setPhase('playing');
      }
      if (finale && isFinalePlaying()) return stepRun(finale, IDLE, renderer.emit);
      // No tick runs while a choice waits, so thinking shifts no clock or ghost.
      if (phase() === 'playing') return questionOf(run.state) ? undefined : play(assistant.help(input, devices.down()));
      if (input.pressed & (Button.action | Button.pointer)) retry(input);
      recording.step(input, devices.device(), emit);
      if (run.endingTicks >= endingTicksOf(game, run.state)) finish({ kind: 'result' });
    },

    draw(ctx, blend) {
      if (end?.by === 'fault') return;
      renderer.draw(ctx, {
        state: (finale ?? run).state,
        ghost: ghost?.figure(),
        blend: done || (questionOf(run.state) && !isFinalePlaying()) ? 1 : blend,
        pointer: devices.livePointer(),
        device: devices.device(),
        upright,
      });
      updateReadout();
      if (phase() === 'playing') soundFrame(game, run.state, blend, plan.speed / 100);
    },

    fail: (error) => stop({ by: 'fault', message: messageOf(error) }),

    attach(target, signal) {
      function lens(): Lens | undefined {
        const view = (upright && game.upright) || game.lens;
        return view && { size: view.size, toField: (shown) => view.toField(shown, run.state) };
      }
      devices.listen({ ...target, lens }, signal);
      const onKeyDown = (event: KeyboardEvent): void => {
        if (event.key === 'Enter' && !event.repeat && !isForeignKey(event) && !seat) retry(null);
      };
      addEventListener('keydown', onKeyDown, { signal });
      screen.orientation?.addEventListener('change', pause, { signal });
      addEventListener('blur', pause, { signal });
      addEventListener('gamepaddisconnected', pause, { signal });
      document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
      // The Escape that leaves fullscreen reaches no page as a key.
      document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? pause(), { signal });
      signal.addEventListener('abort', () => {
        done = true;
        speaker()?.setLoopLevels({});
      });
    },

    pause() {
      pause();
      noteDevice(devices.device());
    },

    resume() {
      if (phase() !== 'ready' && phase() !== 'paused') return;
      devices.flush();
      justResumed = true;
      setPhase('playing');
    },

    pick(index) {
      if (phase() !== 'playing' || !questionOf(run.state) || isFinalePlaying()) return;
      const seen = finale;
      play(pickInput(index));
      if (seen && run.state.outcome) {
        finale = seen;
        return finish({ kind: 'result' });
      }
      devices.flush();
      justResumed = true;
      updateReadout();
    },

    stop: (by) => stop({ by }),
    skip(to) {
      endBy({ by: 'skip' });
      finish({ kind: 'skip', to });
    },
    chase: (other) => void (ghost = other),

    celebrate(text) {
      const { width, height } = renderer.size();
      renderer.react({ float: { text, style: BEST_STYLE } }, { x: width / 2, y: height * 0.24 });
      readout.store.setState({ announcement: text });
    },
  };
}
