// Seeds and board keys depend on these exact results: never change them.

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** A well-mixed unsigned 32-bit hash of the text's UTF-16 units. Each `lane` is another hash. */
export function hashText(text: string, lane: number): number {
  let hash = Math.imul(lane + 1, 0x9e3779b1) ^ text.length;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x85ebca6b + 2 * lane);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** JSON with sorted keys, so that equal content is equal text. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value) ?? 'null';
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonicalJson(item)}`).join(',')}}`;
}

/** Sixteen hex digits that name a tuning or a level by its content. */
export function hashContent(value: unknown): string {
  const text = canonicalJson(value);
  return [0, 1].map((lane) => hashText(text, lane).toString(16).padStart(8, '0')).join('');
}
