import { vi } from 'vitest';

/** Puts the tasks that a message channel starts on the timers, so that a fake clock runs them. */
export const fakeTasks = () =>
  vi.stubGlobal(
    'MessageChannel',
    class {
      port1 = { close() {}, onmessage() {} };
      port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
    },
  );
