import { Fragment, type ReactNode } from 'react';

/** A message whose arguments may be elements, such as a link or a name in `<bdi>`. */
export function rich<K extends string>(
  message: { parts(values: Record<K, unknown>): unknown[] },
  values: Record<NoInfer<K>, ReactNode>,
): ReactNode {
  // A browser's translator swaps text nodes, so text that has siblings gets an element of its own.
  return (message.parts(values) as ReactNode[]).map((part, i) =>
    typeof part === 'object' ? <Fragment key={i}>{part}</Fragment> : <span key={i}>{part}</span>,
  );
}
