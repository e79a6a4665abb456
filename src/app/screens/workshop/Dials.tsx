import { useState } from 'react';
import type { GameWords } from '../../../games/contract';
import { NORMAL_POSITION, POSITIONS, readDial, turnDial } from '../../../sim/dials';
import { knobsFor, type Tuning, type TuningSheet } from '../../../sim/tuning';
import { presetOptions } from '../../base/format';
import { words } from './words';

interface Props {
  sheet: TuningSheet;
  mode: string;
  tuning: Tuning;
  /** Changes that name one slider are undone together. */
  onChange: (tuning: Tuning, slider: string) => void;
}

function amongPresets(position: number): string {
  const [below = '', above] = [Math.floor(position), Math.ceil(position)].map((i) => presetOptions()[i]?.label);
  return !above
    ? words.dials.beyondHard()
    : below === above
      ? above
      : words.dials.between({ easier: below, harder: above });
}

function againstNormal(position: number): string {
  const gap = Math.abs(position - NORMAL_POSITION);
  if (gap === 0) return words.dials.asNormal();
  return words.dials[position < NORMAL_POSITION ? 'easier' : 'harder'][
    gap > 1 ? 'much' : gap < 0.6 ? 'little' : 'some'
  ]();
}

interface DialProps extends Props {
  dial: { label: string; knobs: readonly string[] };
  describe: (position: number) => string;
}

function Slider({ sheet, mode, tuning, onChange, dial: { label, knobs }, describe }: DialProps) {
  // Neighbouring positions can come to the same numbers, and the thumb must still move.
  const [wanted, setWanted] = useState<number>();
  const position = readDial(sheet, mode, tuning, knobs, wanted);
  function turn(to: number): void {
    setWanted(to);
    onChange(turnDial(sheet, mode, tuning, knobs, to), label);
  }
  return (
    <label className="dial">
      <span>{label}</span>
      <strong aria-hidden>{describe(position)}</strong>
      <input
        type="range"
        min={0}
        max={POSITIONS.at(-1)}
        step={POSITIONS[1]}
        value={position}
        aria-valuetext={describe(position)}
        onChange={(event) => turn(event.target.valueAsNumber)}
      />
    </label>
  );
}

/** The workshop's first two depths: one slider for everything, and then the game's own few. */
export function Dials({ labels, ...props }: Props & { labels: GameWords['dials'] }) {
  const { sheet, mode } = props;
  const read = new Map(knobsFor(sheet, mode));
  return (
    <>
      <div className="card">
        <Slider
          {...props}
          dial={{ label: words.dials.howHard(), knobs: Object.keys(sheet.knobs) }}
          describe={amongPresets}
        />
      </div>
      <div className="knobs">
        {Object.entries(sheet.dials)
          .map(([id, knobs]) => ({ label: labels[id]?.() ?? id, knobs }))
          .filter(({ knobs }) => knobs.some((id) => read.has(id)))
          .map((dial) => (
            <Slider key={dial.label} {...props} dial={dial} describe={againstNormal} />
          ))}
      </div>
    </>
  );
}
