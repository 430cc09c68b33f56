import type { Plugin } from 'vite';

/**
 * The modules of inkjs import each other in a circle, which loads only if it is entered at `Container`.
 * The bundler reorders imports of CommonJS, so each module is made to enter there first.
 */
export const inkjsPlugin: Plugin = {
  name: 'inkjs-load-order',
  transform: {
    filter: { id: /\/inkjs\/engine\/\w+\.js$/ },
    handler: (code) =>
      code.includes('require("./Object")')
        ? code.replace('"use strict";', '$& require("./Container");')
        : null,
  },
};
