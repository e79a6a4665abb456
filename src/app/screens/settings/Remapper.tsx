import { useEffect, useState } from 'react';
import type { GameInfo } from '../../../games/contract';
import { isBrowserKey, type BoundAction, type Remaps } from '../../../runtime/input/controls';
import { asOnePad } from '../../../runtime/input/gamepad';
import { useModes } from '../../base/loading';
import { shortcutOf, type Shortcut } from '../../settings/shortcut-keys';
import { changeSettings, useSettings } from '../../settings/settings';
import { Message, type Said } from '../../ui/Message';
import { padName, useKeyNames } from '../../settings/ControlsList';
import { actionsOf, clashOf } from './remapping';
import { usePads, useTakesPad } from '../../settings/pads';
import { words as baseWords } from '../../base/words';
import { words } from './words';

/** So that someone with only a pad is never stuck waiting for a key. */
const LISTEN_MS = 6000;

/** Waits for one key or one pad button. Escape, or a while with neither, gives null. */
function listen(
  device: 'keys' | 'pad',
  heard: (input: string | number | null, shortcut?: Shortcut) => void,
): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || (device === 'pad' && event.key !== 'Escape')) return;
    if (!isBrowserKey(event) && !/^F\d/.test(event.code)) event.preventDefault();
    event.stopImmediatePropagation();
    heard(event.key === 'Escape' ? null : event.code, shortcutOf(event));
  }
  let pressed = 0;
  const unsubscribe = usePads.subscribe((now, before) => {
    const { buttons } = asOnePad(now.pads);
    pressed ||= buttons & ~asOnePad(before.pads).buttons;
    // It is taken on release, so that the same press does not go on to work the screen.
    if (device === 'pad' && pressed && !(buttons & pressed)) heard(31 - Math.clz32(pressed));
  });
  const timer = setTimeout(heard, LISTEN_MS, null);
  addEventListener('keydown', onKeyDown, { capture: true });
  return () => {
    unsubscribe();
    clearTimeout(timer);
    removeEventListener('keydown', onKeyDown, { capture: true });
  };
}

export function Remapper({ info }: { info: GameInfo }) {
  const modes = useModes(info) ?? [];
  const all = useSettings((settings) => settings.remaps);
  const keyName = useKeyNames();
  const [waiting, setWaiting] = useState<{ action: BoundAction; device: 'keys' | 'pad' }>();
  const [said, setSaid] = useState<Said>();
  const remaps = all[info.id] ?? {};
  const actions = actionsOf(modes, remaps);
  const save = (next: Remaps): void => changeSettings({ remaps: { ...all, [info.id]: next } });
  const nameOf = (input: string | number): string => (typeof input === 'string' ? keyName(input) : padName(input));

  useTakesPad(waiting !== undefined);
  useEffect(() => {
    if (!waiting) return undefined;
    const { action, device } = waiting;
    return listen(device, (input, shortcut) => {
      setWaiting(undefined);
      if (input === null) return setSaid({ text: words.remap.unchanged() });
      const clash = clashOf(actions, action, input, nameOf(input), shortcut);
      if (clash) return setSaid({ text: clash, failed: true });
      save({ ...remaps, [action.button]: { ...remaps[action.button], [device]: [input] } });
      setSaid({ text: words.remap.done({ action: action.label(), input: nameOf(input) }) });
    });
  });

  const cell = (action: BoundAction, device: 'keys' | 'pad') => {
    const asked = waiting?.action.button === action.button && waiting.device === device;
    const names = [...new Set([...action[device]].map(nameOf))].join(' ');
    return (
      <td>
        <button
          className="button quiet"
          aria-label={asked ? undefined : words.remap.bound[device]({ action: action.label(), inputs: names })}
          onClick={() => setWaiting({ action, device })}
        >
          {asked ? words.remap.ask[device]() : names}
        </button>
      </td>
    );
  };
  return (
    <div className="stack tight">
      <table className="remaps">
        <thead>
          <tr>
            <th scope="col">{words.remap.action()}</th>
            <th scope="col">{baseWords.devices.keyboard()}</th>
            <th scope="col">{baseWords.devices.gamepad()}</th>
          </tr>
        </thead>
        <tbody>
          {actions.map((action) => (
            <tr key={action.button}>
              <th scope="row">{action.label()}</th>
              {cell(action, 'keys')}
              {cell(action, 'pad')}
            </tr>
          ))}
        </tbody>
      </table>
      <button
        className="button quiet"
        onClick={() => {
          save({});
          setSaid({ text: words.remap.wasReset({ game: info.title }) });
        }}
      >
        {words.remap.reset()}
      </button>
      <Message said={said} />
    </div>
  );
}
