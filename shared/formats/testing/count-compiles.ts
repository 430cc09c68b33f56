import { onTestFinished, vi } from 'vitest';
import { INK_FORMAT } from '../ink/read-ink';

/** Counts the ink sources that this thread compiles. Tests share their modules, so none can be mocked. */
export function countCompiles() {
  const read = vi.spyOn(INK_FORMAT, 'read');
  onTestFinished(() => read.mockRestore());
  return () => read.mock.calls.filter(([, compilation]) => compilation === undefined).length;
}
