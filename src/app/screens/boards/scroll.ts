import { useEffect, useLayoutEffect } from 'react';
import { createPath, NavigationType, useLocation, useNavigationType } from 'react-router-dom';

let left: { address: string; top: number } | undefined;

/** Back returns to the row that was left. The browser cannot do it, since the rows come after the page does. */
export function useKeptScroll(filled: boolean): void {
  const address = createPath(useLocation());
  const returned = useNavigationType() === NavigationType.Pop;
  useLayoutEffect(() => () => void (left = { address, top: scrollY }), [address]);
  useEffect(() => {
    if (filled && returned && left?.address === address) scrollTo(0, left.top);
  }, [filled, returned, address]);
}
