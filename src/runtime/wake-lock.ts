/** Keeps the screen from dimming until the signal aborts, for those who play by gamepad or barely touch it. */
export function keepAwake(signal: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  function ask(): void {
    lock = lock
      .then((held) => (held?.released === false ? held : navigator.wakeLock.request('screen')))
      .catch(() => null);
  }
  ask();
  // Safari may grant it only during a gesture, and a touch counts as one when it lifts.
  addEventListener('pointerup', ask, { signal });
  addEventListener('keydown', ask, { signal });
  signal.addEventListener('abort', () => void lock.then((held) => held?.release()));
}
