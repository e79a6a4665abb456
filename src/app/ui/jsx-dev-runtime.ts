import type { ElementType, Key, ReactElement } from 'react';
import { jsx, jsxs } from './jsx-runtime';

export { Fragment, type JSX } from './jsx-runtime';

export const jsxDEV = (type: ElementType, props: object, key: Key | undefined, isStatic: boolean): ReactElement =>
  (isStatic ? jsxs : jsx)(type, props, key);
