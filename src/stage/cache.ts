/** Things made for an owner, such as a sprite's bitmaps. Those that go unused from one `age` to the next are let go. */
export interface Cache {
  /** What `make` gave before, if it is among the owner's latest `limit` keys. */
  get<O extends object, K, V>(owner: O, key: K, limit: number, make: (key: K, owner: O) => V): V;
  age(): void;
}

export function createCache(): Cache {
  let recent = new WeakMap<object, Map<unknown, unknown>>();
  let older = recent;
  return {
    get<O extends object, K, V>(owner: O, key: K, limit: number, make: (key: K, owner: O) => V): V {
      let made = recent.get(owner);
      if (!made) recent.set(owner, (made = new Map()));
      let value = made.get(key);
      if (value === undefined) {
        value = older.get(owner)?.get(key) ?? make(key, owner);
        if (made.size >= limit) made.delete(made.keys().next().value);
        made.set(key, value);
      }
      return value as V;
    },
    age() {
      older = recent;
      recent = new WeakMap();
    },
  };
}
