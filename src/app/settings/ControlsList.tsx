import { useEffect, useState } from 'react';
import { bindActions, type Controls, type Device } from '../../runtime/input/controls';
import { useSettings } from './settings';
import { Icon } from '../ui/Icon';
import { words as baseWords } from '../base/words';
import { words } from './words';

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
/** As they are printed on a pad, in every language. */
const PAD_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS', '↑', '↓', '←', '→'];

export const padName = (index: number): string => PAD_NAMES[index] ?? words.pad.other({ number: index + 1 });

function nameOfCode(code: string): string {
  const name = code.replace(/^(Key|Digit)|(Left|Right)$/g, '');
  return Object.entries(words.keys).find(([key]) => key === name)?.[1]() ?? name;
}

type Layout = ReadonlyMap<string, string>;

/** Keys are bound by their place, and named by what is printed there where the browser can tell. */
export function useKeyNames(): (code: string) => string {
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
    keyboard?.getLayoutMap().then(setLayout, () => {});
  }, []);
  return (code) => ARROWS[code] ?? layout?.get(code)?.toUpperCase() ?? nameOfCode(code);
}

interface Props {
  game: string;
  controls: Controls;
  device: Device;
  /** Only the first key or button of each action. */
  brief?: boolean;
}

/** One device's controls. */
export function ControlsList({ game, controls, device, brief = false }: Props) {
  const remaps = useSettings((settings) => settings.remaps[game]);
  const keyName = useKeyNames();
  const actions = bindActions(controls, remaps ?? {});
  return (
    <div className="controls-list">
      <Icon name={device} />
      {device === 'mouse' || device === 'touch' ? (
        <p>{controls[device]()}</p>
      ) : (
        <ul aria-label={baseWords.devices[device]()}>
          {device === 'gamepad' && controls.stick && (
            <li>
              <kbd>{words.pad.stick()}</kbd> {words.pad.move()}
            </li>
          )}
          {actions.map(({ button, label, keys, pad }) => (
            <li key={button}>
              {[...new Set(device === 'keyboard' ? keys.map(keyName) : pad.map(padName))]
                .slice(0, brief ? 1 : undefined)
                .map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}{' '}
              <span>{label()}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
