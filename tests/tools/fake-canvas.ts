const METHODS = `moveTo lineTo arc arcTo ellipse rect roundRect quadraticCurveTo bezierCurveTo closePath addPath
  beginPath fill stroke clip fillRect strokeRect clearRect fillText strokeText drawImage
  save restore translate rotate scale transform setTransform resetTransform setLineDash createPattern`;
const GRADIENT = { addColorStop() {} };
const RESULTS = {
  getTransform: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 },
  measureText: { width: 40 },
  createLinearGradient: GRADIENT,
  createRadialGradient: GRADIENT,
  createConicGradient: GRADIENT,
};
const STYLES = `fillStyle strokeStyle globalAlpha globalCompositeOperation lineWidth lineDashOffset font letterSpacing
  shadowBlur shadowColor shadowOffsetX shadowOffsetY filter`;

function check(name, value) {
  if (typeof value === 'number' ? !Number.isFinite(value) : typeof value === 'string' && /NaN|undefined/.test(value))
    throw new Error(`${name} was given ${value}`);
}

class FakeContext {
  calls = {};
  canvas = { width: 300, height: 150 };
  styles = { globalAlpha: 1 };
  pixelScale = 1;
  lettered = false;
  unpainted = null;
  constructor(watch) {
    this.watch = watch;
  }
}

// Made once, on the prototype: the suites call these for every stroke of every frame.
for (const name of [...METHODS.split(/\s+/), ...Object.keys(RESULTS)]) {
  const [result, hasRadius] = [RESULTS[name], name === 'arc' || name === 'ellipse'];
  FakeContext.prototype[name] = function call(...values) {
    for (const value of values) check(name, value);
    if (hasRadius && values[2] < 0) throw new Error(`${name} with a negative radius`);
    this.calls[name] = (this.calls[name] ?? 0) + 1;
    this.watch?.(name, ...values.filter((value) => !Array.isArray(value)).map((value) => value?.outline ?? value));
    return result;
  };
}
for (const name of STYLES.split(/\s+/)) {
  Object.defineProperty(FakeContext.prototype, name, {
    get() {
      return this.styles[name];
    },
    set(value) {
      check(name, value);
      if ((name === 'shadowBlur' && value > 0) || (name === 'filter' && value !== 'none'))
        this.calls[name] = (this.calls[name] ?? 0) + 1;
      this.styles[name] = value;
    },
  });
}

/**
 * A 2D context that draws nothing. It throws where a browser would (a negative radius) and where a browser would
 * silently draw nothing (NaN), counts what it is asked to do in `calls`, and tells `watch` of each.
 */
export const fakeContext = (watch?) => new FakeContext(watch);

/** Gives Node the little of a browser that sprites need. */
export function installFakeCanvas() {
  globalThis.document ??= { createElement: () => ({ getContext: () => fakeContext() }) };
  globalThis.devicePixelRatio ??= 1;
  globalThis.Path2D = function Path2D(data) {
    check('Path2D', data);
    return Object.assign(fakeContext(), { outline: typeof data === 'string' ? data : '' });
  };
}
