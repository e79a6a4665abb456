import { useEffect, useRef, type ReactNode } from 'react';
import { words } from './words';

export interface Said {
  text?: ReactNode;
  failed?: boolean;
  /** From 0 to 1, while the action is still at work. */
  progress?: number;
}

interface Props {
  said: Said | undefined;
  /** Scrolls each new message into sight, for a place that may be beyond the screen's edge. */
  follow?: boolean;
}

/** What an action came to: a status if it worked, an alert if not. */
export function Message({ said, follow = false }: Props) {
  const message = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (follow && said) message.current?.scrollIntoView({ block: 'nearest' });
  }, [follow, said]);
  if (!said) return null;
  if (said.progress !== undefined) return <progress aria-label={words.working()} value={said.progress} />;
  return (
    <div ref={message} key={String(said.failed)} className="message" role={said.failed ? 'alert' : 'status'}>
      {said.text}
    </div>
  );
}
