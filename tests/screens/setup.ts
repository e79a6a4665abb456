import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';

// What jsdom lacks.
installFakeCanvas();
HTMLCanvasElement.prototype.getContext = () => fakeContext();
HTMLCanvasElement.prototype.toDataURL = () => 'data:,';
URL.createObjectURL = () => 'blob:picture';
HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};
HTMLDialogElement.prototype.close = function close() {
  this.dispatchEvent(new Event('close'));
};
window.isSecureContext = true;
window.scrollTo = () => {};
window.matchMedia = () => ({ matches: false, addEventListener() {} });
window.ResizeObserver = class {
  observe() {}
  disconnect() {}
};
document.fonts = { addEventListener() {} };

vi.mock('virtual:pwa-register', () => ({ registerSW() {} }));
vi.mock('../../src/app/model/simulator/client', async () => {
  const { simulator } = await import('../../src/app/model/simulator/simulator');
  return { withSimulator: (work) => work(simulator) };
});
