import { parseArgs } from 'node:util';
import { randomSeed } from '../../shared/engine/game/dice';
import { countOf } from '../../shared/util/text/prose';
import { fuzz } from './fuzz';

const { values } = parseArgs({ options: { inputs: { type: 'string' }, seed: { type: 'string' } } });
const inputs = Number(values.inputs ?? 1_000_000);
const seed = Number(values.seed ?? randomSeed());
if (!Number.isSafeInteger(inputs) || inputs < 1 || !Number.isSafeInteger(seed)) {
  console.error('Usage: npm run fuzz -- [--inputs N] [--seed S], with whole numbers.');
  process.exit(2);
}

console.log(`Trying ${countOf(inputs, 'input')} with --seed ${seed}`);
let [tenths, printed] = [0, 0];
const { done, accepted, findings } = fuzz({ inputs, seed }, (sofar) => {
  for (const { index, target, fault, input } of sofar.findings.slice(printed)) {
    console.log(`\nInput ${index}, for ${target}: ${input}\n${fault}\n`);
  }
  const reached = Math.floor((10 * sofar.done) / inputs);
  if (reached > tenths) console.log(`${reached}0%`);
  [tenths, printed] = [reached, sofar.findings.length];
});

const counts = Array.from(accepted, ([target, count]) => `${target} ${count}`);
console.log(`\nAccepted, and so tried further: ${counts.join(', ')}`);
console.log(`${countOf(done, 'input')}, ${countOf(findings.length, 'fault')}`);
if (findings.length > 0) process.exitCode = 1;
