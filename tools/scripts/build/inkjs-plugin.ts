import type { Plugin } from 'vite';

/** A call of inkjs's cast, on a plain name. */
const CAST = /\(0, TypeAssertion_1\.asOrNull\)\((\w+), ([\w.]+)\)/g;

/**
 * The modules of inkjs import each other in a circle, which loads only if it is entered at `Container`.
 * The bundler reorders imports of CommonJS, so each module is made to enter there first.
 *
 * Its casts are also written out in place. V8 cannot optimise one `instanceof` that serves every class.
 */
export const inkjsPlugin: Plugin = {
  name: 'inkjs-load-order',
  transform: {
    filter: { id: /\/inkjs\/engine\/\w+\.js$/ },
    handler: (code) =>
      (code.includes('require("./Object")')
        ? code.replace('"use strict";', '$& require("./Container");')
        : code
      ).replace(CAST, '($1 instanceof $2 ? $1 : null)'),
  },
};
