import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { afterAll, afterEach, expect, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';

// React tells this hook, which is meant for its developer tools, of every render that it commits.
vi.hoisted(() => {
  globalThis.commits = 0;
  globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject() {},
    onCommitFiberRoot: () => globalThis.commits++,
  };
});

// What jsdom lacks.
installFakeCanvas();
HTMLCanvasElement.prototype.getContext = () => fakeContext();
HTMLCanvasElement.prototype.toBlob = (give) => give(new Blob());
URL.createObjectURL = () => 'blob:picture';
HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};
HTMLDialogElement.prototype.close = function close() {
  this.dispatchEvent(new Event('close'));
};
window.isSecureContext = true;
Element.prototype.scrollIntoView = () => {};
Element.prototype.animate = () => {};
window.scrollTo = () => {};
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
window.IntersectionObserver = class {
  observe() {}
  disconnect() {}
};
window.ResizeObserver = class {
  constructor(changed) {
    this.observe = () => queueMicrotask(() => changed?.([]));
    this.disconnect = () => (changed = undefined);
  }
};
document.fonts = [];

// A browser's translator replaces text nodes. React then throws on removing one that has siblings, or on inserting before
// it, and updates one that is no longer shown. So text that changes must be its element's only child.
const bareTexts = [];
const isText = (node) => node?.nodeName === '#text';
const observer = new MutationObserver((changes) => {
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    if (addedNodes[0]?.nodeName === 'FONT' || !target.isConnected) continue;
    if (isText(target) && (target.previousSibling || target.nextSibling)) bareTexts.push(`changed: ${target.data}`);
    if (isText(removedNodes[0]) && (previousSibling || nextSibling))
      bareTexts.push(`removed: “${removedNodes[0].data}” from ${target.outerHTML}`);
    if (addedNodes.length > 0 && isText(nextSibling))
      bareTexts.push(`inserted before: “${nextSibling.data}” in ${target.outerHTML}`);
  }
});
observer.observe(document.body, { childList: true, characterData: true, subtree: true });
afterAll(() => observer.disconnect());
afterEach(() => expect(bareTexts.splice(0), 'text that needs an element of its own').toEqual([]));

vi.mock('virtual:pwa-register', () => ({ registerSW() {} }));
vi.mock('../../src/app/runs/simulator/client', async () => {
  const { simulator } = await import('../../src/app/runs/simulator/simulator');
  return { withSimulator: (work) => work(simulator) };
});
vi.mock('../../src/app/exchange/reader/client', async () => {
  const { createReader } = await import('../../src/app/exchange/reader/reader');
  return { withReader: (work) => work(createReader()) };
});
