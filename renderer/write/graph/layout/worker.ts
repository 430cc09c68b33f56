import { layOut } from './lay-out';
import type { LayoutPlan } from './plan';

addEventListener('message', ({ data }: MessageEvent<LayoutPlan>) => postMessage(layOut(data)));
