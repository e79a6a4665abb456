import type { NamedKnob } from '../../../games/naming';
import { levelCurve } from '../../../sim/formulas';
import { currentPreset, type Ramp, type Tuning, type TuningSheet } from '../../../sim/tuning';
import { formatKnob, formatNumber } from '../../base/format';
import { words } from './words';

const STOPS = [0, 0.25, 0.5, 0.75, 1];

/** A ramp by the level curve, beside Normal's. */
export function RampPlot({
  sheet,
  ramp,
  knob,
  tuning,
}: {
  sheet: TuningSheet;
  ramp: Ramp & { label: string; over: string };
  knob: NamedKnob;
  tuning: Tuning;
}) {
  const { first, last } = ramp;
  const levels = STOPS.map((share) => Math.round(first + share * (last - first)));
  const along = (values: Tuning): number[] =>
    levels.map((level) => levelCurve(level, { first, last, min: values[ramp.from] ?? 0, max: values[ramp.to] ?? 0 }));
  const [own, normal] = [along(tuning), along(currentPreset(sheet, 'normal'))];
  const top = Math.max(...own, ...normal) || 1;
  const x = (i: number): number => 22 + (216 * ((levels[i] ?? 0) - first)) / (last - first);
  const y = (value: number): number => 78 - (58 * value) / top;
  const line = (values: number[]): string => values.map((value, i) => `${x(i)},${y(value)}`).join(' ');
  const summary = words.tuner.ramp({
    ramp: ramp.label,
    over: ramp.over,
    first,
    last,
    from: formatKnob(knob, own[0] ?? 0),
    to: formatKnob(knob, own.at(-1) ?? 0),
  });
  return (
    <figure className="card ramp">
      <figcaption>
        <strong>{ramp.label}</strong> <small>{words.tuner.rampKey({ over: ramp.over })}</small>
      </figcaption>
      <svg viewBox="0 0 260 96" role="img" aria-label={summary}>
        <path d="M10 80H250" className="axis" />
        <polyline points={line(normal)} className="normal" />
        <polyline points={line(own)} />
        {own.map((value, i) => (
          <g key={STOPS[i]}>
            <circle cx={x(i)} cy={y(value)} r={3.5} />
            <text x={x(i)} y={y(value) - 8}>
              {formatNumber(Number(value.toPrecision(3)))}
            </text>
            <text x={x(i)} y={93}>
              {levels[i]}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
