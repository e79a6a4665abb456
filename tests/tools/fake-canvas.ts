/**
 * A 2D context that draws nothing. It throws where a browser would (a negative radius) and where a browser would
 * silently draw nothing (NaN), counts what it is asked to do in `calls`, and tells `watch` of each.
 */
export function fakeContext(watch?) {
  const calls = {};
  const results = {
    getTransform: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 },
    measureText: { width: 40 },
    createLinearGradient: { addColorStop() {} },
    createRadialGradient: { addColorStop() {} },
    createConicGradient: { addColorStop() {} },
  };
  const check = (name, values) => {
    if (
      values.some(
        (value) =>
          (typeof value === 'number' && !Number.isFinite(value)) ||
          /NaN|undefined/.test(typeof value === 'string' ? value : ''),
      )
    ) {
      throw new Error(`${name}(${values.join(', ')})`);
    }
  };
  return new Proxy(
    { calls, globalAlpha: 1, pixelScale: 1, lettered: false, unpainted: null },
    {
      get: (target, name) =>
        name in target
          ? target[name]
          : (target[name] = (...values) => {
              check(name, values);
              if ((name === 'arc' || name === 'ellipse') && values[2] < 0)
                throw new Error(`${name} with a negative radius`);
              calls[name] = (calls[name] ?? 0) + 1;
              watch?.(name, ...values.filter((value) => !value?.calls && !Array.isArray(value)));
              return results[name];
            }),
      set(target, name, value) {
        check(name, [value]);
        if ((name === 'shadowBlur' && value > 0) || (name === 'filter' && value !== 'none'))
          calls[name] = (calls[name] ?? 0) + 1;
        target[name] = value;
        return true;
      },
    },
  );
}

/** Gives Node the little of a browser that sprites need. */
export function installFakeCanvas() {
  globalThis.document ??= { createElement: () => ({ getContext: () => fakeContext() }) };
  globalThis.Path2D = function Path2D(data) {
    if (typeof data === 'string' && /NaN|undefined/.test(data)) throw new Error(`Path2D(${data})`);
    return fakeContext();
  };
}
