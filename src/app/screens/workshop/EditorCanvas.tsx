import {
  useEffect,
  useEffectEvent,
  useInsertionEffect,
  useMemo,
  useState,
  type KeyboardEvent,
  type PointerEvent,
} from 'react';
import type { LevelEditor } from '../../../games/contract';
import type { Json } from '../../../sim/hash';
import type { Size } from '../../../sim/maths';
import { isBrowserKey, Pad } from '../../../runtime/input/controls';
import { useActivity } from '../../base/activity';
import { GameCanvas } from '../../field/GameCanvas';
import { useScenesMove } from '../../field/scenes';
import { createPen, type Stroked } from './pen';
import { heldButtons, usePadChanges, useTakesPad } from '../../settings/pads';
import { words } from './words';

const ARROWS: Readonly<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FAST_STEPS = 4;
const PAD_STEP_MS = 60;

interface Props {
  editor: LevelEditor;
  field: Size;
  level: Json;
  tool: string;
  onStroke: (stroked: Stroked) => void;
}

export function EditorCanvas({ editor, field, level, tool, onStroke }: Props) {
  const [pen] = useState(() => createPen(editor, field, level));
  // A still canvas is drawn again for each move; a moving one needs no telling.
  const moving = useScenesMove();
  const [revision, setRevision] = useState({});
  const [hasPad, setHasPad] = useState(false);
  const redraw = (): void => void (moving || setRevision({}));
  // This must come before the canvas draws, which it does in a layout effect of its own.
  useInsertionEffect(() => pen.hold(level, tool), [pen, level, tool]);
  const scene = useMemo(() => [level, tool, revision], [level, tool, revision]);

  function lift(): void {
    const stroked = pen.up();
    if (stroked) onStroke(stroked);
    redraw();
  }
  function leave(): void {
    pen.leave();
    redraw();
  }
  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const rect = event.currentTarget.getBoundingClientRect();
    pen.moveTo({
      x: ((event.clientX - rect.x) * field.width) / rect.width,
      y: ((event.clientY - rect.y) * field.height) / rect.height,
    });
    if (event.type === 'pointerdown' && event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      pen.down();
    }
    if (event.type === 'pointerup') lift();
    redraw();
  }
  function onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const steps = event.shiftKey ? FAST_STEPS : 1;
    if ((!arrow && event.key !== ' ' && event.key !== 'Enter') || (event.type === 'keydown' && isBrowserKey(event)))
      return;
    event.preventDefault();
    if (event.type === 'keyup') return arrow ? undefined : lift();
    if (arrow) pen.nudge(arrow[0] * steps, arrow[1] * steps);
    else pen.down();
    redraw();
  }

  function step(buttons: number): void {
    const is = (button: number): number => (buttons >> button) & 1;
    if (!(buttons >> Pad.up)) return;
    pen.nudge(is(Pad.right) - is(Pad.left), is(Pad.down) - is(Pad.up));
    redraw();
  }
  const stepHeld = useEffectEvent(() => step(heldButtons()));

  useTakesPad(hasPad);
  usePadChanges((pads, before) => {
    if (!hasPad) return;
    const [now, was] = [heldButtons(pads), heldButtons(before)];
    if (now & ~was & (1 << Pad.a)) pen.down();
    if (was & ~now & (1 << Pad.a)) lift();
    if (was & ~now & (1 << Pad.b)) setHasPad(false);
    redraw();
  });

  useEffect(() => {
    const timer = hasPad ? setInterval(() => stepHeld(), PAD_STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [hasPad]);

  return (
    <button
      className="editor-field"
      aria-label={words.editor.field()}

      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={() => pen.cancel()}
      onPointerLeave={leave}
      onFocus={(event) => {
        if (event.currentTarget.matches(':focus-visible')) pen.nudge(0, 0);
        redraw();
      }}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onClick={() => setHasPad(useActivity.getState().device === 'gamepad')}
      onBlur={() => {
        lift();
        leave();
        setHasPad(false);
      }}
    >
      <GameCanvas size={field} program={pen} running={moving} revision={scene} />
    </button>
  );
}
