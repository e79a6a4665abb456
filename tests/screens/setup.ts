import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { vi } from 'vitest';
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
window.scrollTo = () => {};
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
window.ResizeObserver = class {
  observe() {}
  disconnect() {}
};
document.fonts = [];

vi.mock('virtual:pwa-register', () => ({ registerSW() {} }));
vi.mock('../../src/app/runs/simulator/client', async () => {
  const { simulator } = await import('../../src/app/runs/simulator/simulator');
  return { withSimulator: (work) => work(simulator) };
});
vi.mock('../../src/app/exchange/reader/client', async () => {
  const { createReader } = await import('../../src/app/exchange/reader/reader');
  return { withReader: (work) => work(createReader()) };
});
