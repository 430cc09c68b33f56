import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a virtual display for this process's windows, and gives how to stop it. */
export async function startDisplay() {
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => void server.kill();
}
