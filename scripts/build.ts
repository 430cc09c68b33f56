import { build } from 'vite';
import { targets } from './build/targets';

await Promise.all(Object.values(targets).map((target) => build(target)));
