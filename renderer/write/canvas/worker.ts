import { layOutRanks } from './ranks';

addEventListener('message', ({ data }: MessageEvent<number[][]>) => postMessage(layOutRanks(data)));
