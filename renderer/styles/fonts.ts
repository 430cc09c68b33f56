import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import '@fontsource-variable/inter/wght.css';
import italic from '@fontsource-variable/literata/files/literata-latin-wght-italic.woff2';
import literata from '@fontsource-variable/literata/files/literata-latin-wght-normal.woff2';
import '@fontsource-variable/literata/wght-italic.css';
import '@fontsource-variable/literata/wght.css';

// While any script of a family is not loaded, Chromium looks up a system font for each size of it,
// which is slow. So the Latin letters are also families of their own, and are loaded first.
const LATIN = [
  // With `calt`, Inter would draw the `->` that authors have to type as one arrow.
  new FontFace('Inter Latin', `url(${inter})`, { weight: '100 900', featureSettings: '"calt" 0' }),
  new FontFace('Literata Latin', `url(${literata})`, { weight: '200 900' }),
  new FontFace('Literata Latin', `url(${italic})`, { weight: '200 900', style: 'italic' }),
];

export const fontsLoaded = Promise.allSettled(
  LATIN.map(async (face) => document.fonts.add(await face.load())),
);
