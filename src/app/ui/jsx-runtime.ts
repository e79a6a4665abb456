import type { ElementType, Key, ReactElement } from 'react';
import { Fragment, jsx as reactJsx, jsxs as reactJsxs } from 'react/jsx-runtime';

export { Fragment, type JSX } from 'react/jsx-runtime';

// A browser's translator replaces text nodes. React then throws on removing one that has siblings, and updates one that
// is no longer shown. Text that is an element's only child is safe from both, so all JSX comes through here, and any
// other text gets an element of its own.

type Props = { children?: unknown };

const isText = (child: unknown): child is string | number => typeof child === 'string' || typeof child === 'number';
const isNothing = (child: unknown): boolean => child === undefined || child === null || typeof child === 'boolean';

/** Each stretch of text as one element, in the place of its first part, so that the other children keep theirs. */
function wrapText(children: readonly unknown[]): unknown[] {
  const texts: (string | undefined)[] = [];
  let start = 0;
  children.forEach((child, i) => {
    if (isText(child)) texts[start] = `${texts[start] ?? ''}${child}`;
    if (!isText(child) && !(isNothing(child) && texts[start] !== undefined)) start = i + 1;
  });
  return children.map((child, i) => {
    if (texts[i]) return reactJsx('x-text' as ElementType, { children: texts[i] }, `text ${i}`);
    return isText(child) ? null : Array.isArray(child) ? wrapText(child) : child;
  });
}

function withSafeText(type: ElementType, props: Props): Props {
  const { children } = props;
  if (!Array.isArray(children)) return type === Fragment ? { children: wrapText([children])[0] } : props;
  const isAllText = type !== Fragment && children.every((child) => isText(child) || isNothing(child));
  return { ...props, children: isAllText ? children.filter(isText).join('') || null : wrapText(children) };
}

export const jsx = (type: ElementType, props: Props, key?: Key): ReactElement =>
  reactJsx(type, withSafeText(type, props), key);
export function jsxs(type: ElementType, props: Props, key?: Key): ReactElement {
  const safe = withSafeText(type, props);
  return (Array.isArray(safe.children) ? reactJsxs : reactJsx)(type, safe, key);
}
