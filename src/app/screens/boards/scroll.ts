import { useEffect, useLayoutEffect } from 'react';
import { createPath, NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { create } from 'zustand';

/** The board that was left last, and how far it was scrolled. */
const useLeft = create(() => ({ address: '', top: 0 }));

/** Back returns to the row that was left. The browser cannot do it, since the rows come after the page does. */
export function useKeptScroll(filled: boolean): void {
  const address = createPath(useLocation());
  const returned = useNavigationType() === NavigationType.Pop;
  useLayoutEffect(() => {
    return () => useLeft.setState({ address, top: scrollY });
  }, [address]);
  useEffect(() => {
    const left = useLeft.getState();
    if (filled && returned && left.address === address) scrollTo(0, left.top);
  }, [filled, returned, address]);
}
