import { layOut } from './dagre-layout';
import type { Plan } from './plan';

addEventListener('message', ({ data }: MessageEvent<Plan>) => postMessage(layOut(data)));
