/** WCAG 2.3.1 allows at most three flashes in any second. */
const MIN_GAP_MS = 340;

export function createFlashLimiter(): { allow(nowMs: number): boolean } {
  let lastMs = -Infinity;
  return {
    allow(nowMs) {
      if (nowMs - lastMs < MIN_GAP_MS) return false;
      lastMs = nowMs;
      return true;
    },
  };
}

/** One for the page, so that two scenes together stay within the limit too. */
export const flashLimiter = createFlashLimiter();
