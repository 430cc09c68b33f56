import { readCompiledInk } from './ink/read-compiled';

/** What an exported page needs of the formats that it carries compiled, so that it has no compiler. */
export const COMPILED_FORMATS = { ink: { read: readCompiledInk } };
