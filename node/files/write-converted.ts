import path from 'node:path';
import { lstatSync, statSync } from 'node:fs';
import { convert, type Conversion } from '../../shared/edit/convert/convert';
import { convertToPlain, plainAdvice } from '../../shared/edit/convert/plain';
import { EDITING } from '../../shared/formats/editing';
import { hasParts, STORY_EXTENSIONS, type FormatId } from '../../shared/formats/formats';
import { fileOf } from './archives';
import { notesOnPicturesLeft } from './carry-pictures';
import { writeWhole } from './disk';
import { reasonFor } from './file-errors';
import type { StoryOnDisk } from './read-story';
import { storyPaths } from './story-paths';
import { writeWebPage } from './write-web-page';

export interface OutputFormat {
  /** In lower case, without its dot. */
  readonly extension: string;
  readonly otherExtensions?: readonly string[];
  readonly name: string;
  readonly holdsPictures?: true;
  /** Absent for the web page, which is no story format. */
  readonly id?: FormatId;
  readonly render: (source: StoryOnDisk) => Conversion;
}

/** Every kind of file that a story can be written as. */
export const OUTPUT_FORMATS: readonly OutputFormat[] = [
  { extension: 'html', name: 'Web page', holdsPictures: true, render: writeWebPage },
  ...Object.entries(EDITING).flatMap(([id, { writer }]): OutputFormat[] => {
    if (!writer) return [];
    const [extension, ...otherExtensions] = writer.extensions;
    const render: OutputFormat['render'] = (source) => convert(source, id as FormatId);
    return [{ extension, otherExtensions, name: writer.title, id: id as FormatId, render }];
  }),
];

export type WriteResult =
  | { readonly result: 'written'; readonly notes: readonly string[] }
  | { readonly result: 'refused'; readonly reasons: readonly string[] }
  | { readonly result: 'failed'; readonly reason: string }
  | { readonly result: 'unknown-extension' | 'is-source' | 'exists' };

export function outputFormatOf(file: string): OutputFormat | undefined {
  const typed = path.extname(file).slice(1).toLowerCase();
  return OUTPUT_FORMATS.find(
    (each) => each.extension === typed || each.otherExtensions?.includes(typed),
  );
}

/** A file's device and inode, which are the same through a link or a path in another case. */
function identityOf(file: string): string | undefined {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats && `${String(stats.dev)}:${String(stats.ino)}`;
}

function isSource({ path: main, format }: StoryOnDisk, file: string): boolean {
  const paths = storyPaths(fileOf(main), hasParts(format)).map(([, each]) => each);
  const identity = identityOf(file);
  return identity !== undefined && paths.map(identityOf).includes(identity);
}

/** Writes the story in the format that the file's extension names: all of it, or nothing. */
export function writeConverted(
  source: StoryOnDisk,
  file: string,
  { replace = false, plain = false }: { readonly replace?: boolean; readonly plain?: boolean } = {},
): WriteResult {
  const format = outputFormatOf(file);
  if (!format) return { result: 'unknown-extension' };
  try {
    if (isSource(source, file)) return { result: 'is-source' };
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
      return { result: 'failed', reason: 'it is not an ordinary file' };
    }
    const conversion = plain ? convertToPlain(source, format.id) : format.render(source);
    if ('refused' in conversion) return { result: 'refused', reasons: conversion.refused };
    // This is checked last, so that nobody agrees to replace a file only to have the conversion
    // refused.
    if (!replace && lstatSync(file, { throwIfNoEntry: false })) return { result: 'exists' };
    writeWhole(file, conversion.text);
    const left = format.holdsPictures || plain ? [] : notesOnPicturesLeft(source, file);
    const advice = format.id && !plain ? plainAdvice(source, format.id, conversion.text) : [];
    return { result: 'written', notes: [...(conversion.notes ?? []), ...left, ...advice] };
  } catch (error) {
    return { result: 'failed', reason: reasonFor(error) };
  }
}

/** Gives a typed file name the extension of the chosen format. */
export function nameForFormat(typed: string, extension: string): string {
  const { ext } = path.parse(typed);
  const ending = ext.slice(1).toLowerCase();
  if (ending === extension || outputFormatOf(typed)?.extension === extension) return typed;
  // Only a story's extension is replaced. Any other ending may be part of the name, as in `v1.2`.
  const isDropped = ext === '.' || STORY_EXTENSIONS.includes(ending);
  return `${isDropped ? typed.slice(0, -ext.length) : typed}.${extension}`;
}
