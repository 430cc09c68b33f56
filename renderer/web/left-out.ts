// Stands in for a language, or for the Markdown parser, in a build of the exported page whose stories
// cannot use it.

export default function leftOut(): never {
  throw new Error('This page was exported without code that its story needs.');
}

export { leftOut as harlowe, leftOut as ink };
