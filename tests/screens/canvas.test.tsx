import { render, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { GameCanvas } from '../../src/app/field/GameCanvas';

test('a still canvas that changes while its sprites are being painted waits for them, and then shows', async () => {
  let isWarm = false;
  const program = { warmUp: () => isWarm, isLive: () => false, tick() {}, draw: vi.fn() };
  const canvas = (revision) => (
    <GameCanvas size={{ width: 40, height: 30 }} program={program} running={false} revision={revision} />
  );
  const { container, rerender } = render(canvas(0));
  for (const revision of [1, 2, 3]) rerender(canvas(revision));
  expect(program.draw).not.toHaveBeenCalled();
  isWarm = true;
  await waitFor(() => expect(container.firstChild).toHaveAttribute('data-painted'));
  expect(program.draw).toHaveBeenCalled();
});
