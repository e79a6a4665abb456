// Long work, such as painting a scene's sprites, is done a slice at a time, so that the page answers in between.

const SLICE_MS = 8;

/** Each `yield` is a place where it may be put off. */
export type Chore = Generator<void, void>;

const queue = new Set<Chore>();
let sliceEndsMs = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const isSliceOver = (): boolean => performance.now() >= sliceEndsMs;

function work(): void {
  sliceEndsMs = performance.now() + SLICE_MS;
  try {
    for (const chore of queue) while (queue.has(chore) && !isSliceOver()) if (chore.next().done) queue.delete(chore);
  } finally {
    timer = queue.size > 0 ? setTimeout(work) : undefined;
  }
}

/** Chores are done in the order given, unless the returned function cancels them. */
export function startChore(chore: Chore): () => void {
  queue.add(chore);
  timer ??= setTimeout(work);
  return () => void queue.delete(chore);
}
