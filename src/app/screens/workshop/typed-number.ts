import { describeKnobProblem, type NamedKnob } from '../../../games/naming';
import { knobProblem } from '../../../sim/tuning';

/** A typed value for a knob, with a decimal point or a decimal comma; or what is wrong with it. */
export function readKnobValue(knob: NamedKnob, typed: string): { value: number } | { problem: string } {
  const text = typed.normalize('NFKC').replace('−', '-').replace(knob.unit, '').trim();
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text))
    return { problem: `${knob.label} must be a number from ${knob.min} to ${knob.max}.` };
  const grouped = Number(text.replace(/[.,]/, ''));
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text) && grouped <= knob.max) {
    return { problem: `“${text}” could mean ${grouped} or a fraction. Write thousands without a separator.` };
  }
  const value = Number(text.replace(',', '.')) + 0;
  const problem = knobProblem(knob, value);
  return problem ? { problem: describeKnobProblem(problem, knob) } : { value };
}
