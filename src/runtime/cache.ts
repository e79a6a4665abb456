/** Things made for an owner, such as a sprite's bitmaps. Those that go unused from one `age` to the next are let go. */
export interface Cache {
  /** What `make` gave for an equal key, if that is among the `limit` that the owner used last. */
  get<K, V>(owner: object, key: K, limit: number, make: (key: K) => V): V;
  age(): void;
}

interface Entry {
  key: unknown;
  value: unknown;
  usedAt: number;
}

const isData = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isData(a) || !isData(b)) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  const keys = Object.keys(a);
  return keys.every((key) => isEqual(a[key], b[key])) && keys.length === Object.keys(b).length;
}

export function createCache(): Cache {
  let recent = new WeakMap<object, Entry[]>();
  let older = new WeakMap<object, Entry[]>();
  let uses = 0;
  const find = (entries: Entry[] | undefined, key: unknown) => entries?.find((entry) => isEqual(entry.key, key));
  function add(owner: object, entry: Entry, limit: number): Entry {
    const kept = (recent.get(owner) ?? []).toSorted((a, b) => b.usedAt - a.usedAt).slice(0, limit - 1);
    recent.set(owner, [entry, ...kept]);
    return entry;
  }
  return {
    get<K, V>(owner: object, key: K, limit: number, make: (key: K) => V): V {
      const entry =
        find(recent.get(owner), key) ??
        add(owner, find(older.get(owner), key) ?? { key, value: make(key), usedAt: 0 }, limit);
      // The next key is likely to share its parts with this one, and those compare at once.
      entry.key = key;
      entry.usedAt = ++uses;
      return entry.value as V;
    },
    age() {
      older = recent;
      recent = new WeakMap();
    },
  };
}
