import type { RunRecord } from '../../../formats/rows';
import { badgesOf } from '../../../games/logic';
import { describeMoment } from '../../../games/naming';
import { Button, type Input } from '../../../sim/input';
import type { Point } from '../../../sim/maths';
import { pickInput } from '../../../sim/offers';
import type { Cue } from '../../../sim/rules';
import { questionOf, type Run } from '../../../sim/run';
import { MAX_RUN_TICKS } from '../../../sim/ticks';
import { playEffect, playPhrase, setLoopLevels } from '../../../stage/audio/speaker';
import { createAssistant } from '../../../stage/input/assists';
import { createDevices } from '../../../stage/input/devices';
import type { PointerTarget } from '../../../stage/input/pointer';
import type { Program } from '../../../stage/loop';
import { createRenderer } from '../../../stage/renderer';
import { createSurround } from '../../../stage/surround';
import { noteLastRun } from '../../../storage/last-run';
import { guardLeftMs, noteDevice, restartGuard, useActivity, type Phase } from '../../base/activity';
import { messageOf } from '../../base/format';
import { deadZone, sensitivity } from '../../settings/input-settings';
import type { MatchConfig } from '../../play/match-config';
import { soundFrame } from '../../settings/music';
import { keepRun } from '../../runs/saving';
import { preferencesFor, useSettings } from '../../settings/settings';
import { createReadout, type Readout } from '../../field/readout';
import type { Turnable } from '../../field/useUpright';
import { createGhost, type Ghost } from './ghost';
import { startJournal, type Journal } from './journalling';
import { startRecording } from './recording';

/** One live run, from `ready` to its result. */
export interface Match extends Program, Turnable {
  readout: Readout;
  /** The rules change it in place, so no render may depend on its changes. */
  run: Run;

  /** Takes input from the play screen until the signal aborts, which leaves the run. */
  attach(target: PointerTarget, signal: AbortSignal): void;
  pause(): void;
  /** Goes on after a pause or, beside others, starts without waiting for a press. */
  resume(): void;
  /** Answers the waiting question with one of its choices. */
  pick(index: number): void;
  /** Ends and saves the run at once, whatever its score. */
  quit(): void;
  /** Shows a ghost that is no rival. */
  chase(ghost: Ghost | undefined): void;
  /** Marks the moment at which the player passes a goal. */
  celebrate(words: string): void;
}

const BEST_STYLE = { font: '800 30px Nunito, sans-serif', fill: '#ffe27a', stroke: '#12294a' };

/** `onDone` is called once: when the result is to be shown, or a press during the ending asks to go again. */
export function createMatch(
  config: MatchConfig,
  query: string,
  onDone: (run: RunRecord, again: boolean) => void,
): Match {
  const { info, game, assists, practice } = config;
  const assistant = createAssistant(game.controls(config.mode.id), assists);
  const recording = startRecording(config, query);
  const { run } = recording;
  let ghost = createGhost(config);
  ghost?.follow(run.ticks);
  const readout = createReadout(game, run, config.resume ? 'paused' : 'ready');
  const remaps = useSettings.getState().remaps[info.id] ?? {};
  const devices = createDevices(game.controls(config.mode.id), {
    remaps,
    firstDevice: useActivity.getState().device,
    sensitivity,
    deadZone,
    starting: () => phase() !== 'playing',
    seat: config.seat,
  });
  const surround = createSurround();
  let upright = false;
  const renderer = createRenderer(game, {
    surround,
    paintsAhead: true,
    look: config.look,
    preferences: () => ({ ...preferencesFor(info.id), outlines: assists.includes('outlines') }),
    playSound: playEffect,
  });
  let journal: Journal | undefined;
  let justResumed = run.ticks > 0;
  let ended: RunRecord | undefined;
  let done = false;

  const phase = (): Phase => readout.store.getState().phase;

  function setPhase(next: Phase): void {
    readout.store.setState({ phase: next });
    if (next !== 'playing') setLoopLevels({});
  }

  function emit(cue: Cue): void {
    renderer.emit(cue);
    assistant.hear(cue);
    const announcement = describeMoment(game, cue, run.state);
    if (announcement) readout.store.setState({ announcement });
  }

  function end(crash?: string): void {
    const record = recording.record();
    // A replay cannot be trusted to reach the score of a game that threw.
    if (crash) Object.assign(record, { replay: undefined, row: { ...record.row, check: 'unchecked' } });
    if (!practice) {
      const last = journal?.stop();
      keepRun(
        { ...record, badges: badgesOf(game, record.row) },
        crash ? { crash } : { state: run.state },
        crash ? undefined : last,
      );
      noteLastRun(record.row.id, done ? '' : location.hash);
    }
    ended = record;
    restartGuard();
    setPhase('over');
  }

  function finish(again = false): void {
    if (done || !ended) return;
    done = true;
    if (!practice) noteLastRun(ended.row.id);
    onDone(ended, again);
  }

  function pressInEnding(): void {
    if (guardLeftMs() > 0) restartGuard();
    else finish(true);
  }

  function quit(crash?: string): void {
    if (phase() !== 'over') end(crash);
    finish();
  }

  function leave(): void {
    done = true;
    if (practice) return;
    if (ended) return noteLastRun(ended.row.id);
    // A resumed run is kept whatever its score, since its address may be all that names its level.
    if (run.state.score !== 0 || config.resume) return end();
    journal?.discard();
    setPhase('over');
  }

  function pause(): void {
    if (phase() !== 'playing') return;
    recording.countPause();
    setPhase('paused');
    journal?.note();
  }

  function play(input: Input): void {
    recording.step(justResumed ? { ...input, pressed: input.pressed | Button.resumed } : input, devices.device(), emit);
    justResumed = false;
    ghost?.follow(run.ticks);
    if (run.state.outcome) {
      end();
      playPhrase(run.state.outcome);
    } else if (run.ticks >= (config.turn?.ticks ?? MAX_RUN_TICKS)) quit();
  }

  return {
    readout,
    run,
    mountSurround: surround.mount,
    setUpright: (wanted) => void (upright = wanted),
    speed: config.speed / 100,
    isLive: () => phase() === 'playing' || phase() === 'over',
    tick() {
      if (phase() === 'paused' || done) return;
      renderer.tick();
      const input = devices.take();
      if (phase() === 'ready') {
        if (!input.pressed || (run.ticks === 0 && game.startsOn?.(run.state, input) === false)) return;
        setPhase('playing');
        if (!practice) journal = startJournal(recording);
      }
      // No tick runs while a choice waits, so thinking shifts no clock or ghost.
      if (phase() === 'playing') return questionOf(run.state) ? undefined : play(assistant.help(input, devices.down()));
      if (input.pressed & (Button.action | Button.pointer)) pressInEnding();
      recording.step(input, devices.device(), emit);
      if (run.endingTicks >= game.endingTicks) finish();
    },
    draw(ctx, blend) {
      if (done && !config.seat) return;

      renderer.draw(ctx, {
        state: run.state,
        ghost: ghost?.figure(),
        blend: questionOf(run.state) ? 1 : blend,
        pointer: devices.livePointer(),
        device: devices.device(),
        upright,
      });
      readout.update(run, ghost?.score());
      if (phase() === 'playing') soundFrame(game, run.state, blend, config.speed / 100);
    },
    fail: (error) => quit(messageOf(error)),
    attach(target, signal) {
      const view = game.upright;
      const lens = view && { size: view.size, toField: (shown: Point) => view.toField(shown, run.state) };
      devices.listen({ ...target, lens: () => (upright ? lens : undefined) }, signal);
      if (config.resume) journal = startJournal(recording, config.resume.from);
      const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
        if (ended && key === 'Enter' && !repeat) pressInEnding();
      };
      addEventListener('keydown', onKeyDown, { signal });
      screen.orientation?.addEventListener('change', pause, { signal });
      addEventListener('blur', pause, { signal });
      addEventListener('gamepaddisconnected', pause, { signal });
      document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
      signal.addEventListener('abort', leave);
    },
    pause() {
      pause();
      noteDevice(devices.device());
    },
    resume() {
      if (phase() === 'ready') journal = startJournal(recording);
      else if (phase() !== 'paused') return;
      devices.flush();
      justResumed = true;
      setPhase('playing');
    },
    pick(index) {
      if (phase() !== 'playing' || !questionOf(run.state)) return;
      play(pickInput(index));
      devices.flush();
      justResumed = true;
      readout.update(run, ghost?.score());
    },
    quit: () => quit(),
    chase: (other) => void (ghost = other),
    celebrate(words) {
      renderer.effects.float(words, renderer.size().width / 2, renderer.size().height * 0.24, BEST_STYLE);
      readout.store.setState({ announcement: words });
    },
  };
}
