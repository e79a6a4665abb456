import { vi } from 'vitest';

/** Refuses every write that would add a byte, as a full disk does. Returns the way to free it. */
export function fillStorage() {
  const spies = ['put', 'add'].map((method) =>
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
  );
  return () => spies.forEach((spy) => spy.mockRestore());
}
