import { createRequire } from 'node:module';
import type library from 'markdown-it';

// Stands in for markdown-it in the bundles. The parser is a file of its own, which only a story
// with Markdown loads.

export default function markdownIt(...settings: Parameters<typeof library>): unknown {
  const load = createRequire(import.meta.filename);
  return (load('../markdown/parser.cjs') as { default: typeof library }).default(...settings);
}
