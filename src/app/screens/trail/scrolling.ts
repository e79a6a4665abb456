import { useEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import { language } from '../../../words/language';
import { useScenesMove } from '../../field/scenes';
import { isCalm, useSettings } from '../../settings/settings';

const behavior = (): ScrollBehavior => (isCalm(useSettings.getState()) ? 'instant' : 'smooth');

const reveal = (element: Element | null | undefined): void =>
  element?.scrollIntoView({ inline: 'center', block: 'nearest', behavior: behavior() });

/** 1 where the pier runs to the right, and −1 where it is mirrored. */
export const heading = (): number => (language.getState().dir === 'rtl' ? -1 : 1);

/** Most of a window's width on, or back. */
export const turnPage = (pier: Element | null, way: 1 | -1): void =>
  pier?.scrollBy({ left: way * heading() * pier.clientWidth * 0.8, behavior: behavior() });

/** Whether a length of the pier may move. Out of sight it rests, since each animation costs every scrolled frame a little. */
export function useMovingInSight<E extends Element>(): [RefObject<E | null>, boolean] {
  const element = useRef<E>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setInSight(changes.at(-1)?.isIntersecting ?? false));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, useScenesMove() && inSight];
}

/** How many stops each key moves by. */
const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 12,
  PageUp: -12,
  End: Infinity,
  Home: -Infinity,
};

/** Walks the focus along the path. */
export function walkByKey(event: KeyboardEvent<HTMLElement>): void {
  const step = (STEPS[event.key] ?? 0) * (/Left|Right/.test(event.key) ? heading() : 1);
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const tokens = [...event.currentTarget.querySelectorAll<HTMLElement>('.token')];
  const from = tokens.findIndex((token) => token === event.target);
  const to = tokens[Math.max(0, Math.min(tokens.length - 1, from + step))];
  to?.focus({ preventScroll: true });
  reveal(to);
}
