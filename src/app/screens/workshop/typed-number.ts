import { describeKnobProblem, type NamedKnob } from '../../../games/naming';
import { knobProblem } from '../../../sim/tuning';
import { language } from '../../../words/language';
import { words } from './words';

/** Unicode keeps each script's digits in order from zero, in runs of ten. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** The text in ASCII, without the spaces and marks that only group digits or set their direction. */
const plainly = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, digitOf)
    .replace(/[\s\p{Cf}'’٬]/gu, '')
    .replace(/[−–]/, '-')
    .replace(/[٫。]/, '.')
    .replace('،', ',');

/** A typed value for a knob, or what is wrong with it. `isHopeless` says that typing on cannot mend it. */
export function readKnobValue(
  knob: NamedKnob,
  typed: string,
): { value: number } | { problem: string; isHopeless: boolean } {
  const { label, min, max, unit } = knob;
  let text = plainly(typed.replace(unit, ''));
  const whole = Number(text.replace(/[.,]/, ''));
  const mark = /^[1-9]\d{0,2}([.,])\d{3}([.,]\d*)?$/.exec(text);
  if (mark?.[1] && (mark[2] || whole <= max)) {
    const isReadersOwn = [language.getState().locale, navigator.language].some((locale) =>
      (10_000).toLocaleString(locale).includes(mark[1] ?? ''),
    );
    if (!mark[2] && !isReadersOwn) return { problem: words.tuner.ambiguous({ text: typed, whole }), isHopeless: false };
    text = text.replace(mark[1], '');
  }
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text))
    return { problem: words.tuner.notANumber({ knob: label, min, max }), isHopeless: !/^[-+.,]?$/.test(text) };
  const value = Number(text.replace(',', '.')) + 0;
  const problem = knobProblem(knob, value);
  return problem ? { problem: describeKnobProblem(problem, knob), isHopeless: value > max } : { value };
}
