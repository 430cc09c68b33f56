export { default as Check } from './Check.svelte';
export { default as ClassCheck } from './ClassCheck.svelte';
