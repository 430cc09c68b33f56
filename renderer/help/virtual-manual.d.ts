/** Made from docs/ by tools/scripts/build/manual-plugin.ts. */
declare module 'virtual:manual' {
  const manual: readonly import('./manual').ManualSection[];
  export default manual;
}
