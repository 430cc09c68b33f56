/** One place that Electron can come from. Both functions give the path of its executable. */
export interface ElectronSource {
  /** Names its files in the cache folder. */
  readonly id: string;
  /** What messages call it. */
  readonly name: string;
  /** Only a stand-in has one. It is given at every use. */
  readonly notice?: string;
  readonly installed: () => string | undefined;
  /** Throws, saying why, when it cannot. */
  readonly fetch: () => string;
}
