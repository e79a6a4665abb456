import { useEffectEvent, useLayoutEffect } from 'react';
import { isForeignKey } from '../../runtime/input/controls';

/** Hears each key pressed anywhere, but for the browser's own shortcuts and what is typed into a field. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(listener);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => (isForeignKey(event) ? undefined : hear(event));
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
