import type { ComponentProps } from 'react';
import { words } from './words';

/** What few people want of a screen, a level down. */
export const More = ({ children, ...rest }: ComponentProps<'details'>) => (
  <details className="more" {...rest}>
    <summary>{words.more()}</summary>
    <div className="stack">{children}</div>
  </details>
);
