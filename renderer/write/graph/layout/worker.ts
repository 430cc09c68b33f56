import { layOut } from './lay-out';
import type { Plan } from './plan';

addEventListener('message', ({ data }: MessageEvent<Plan>) => postMessage(layOut(data)));
