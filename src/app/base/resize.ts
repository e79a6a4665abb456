/** For `useSyncExternalStore`, to follow the window's size. */
export function onResize(changed: () => void): () => void {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}
