import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { storyJsonSchema } from '../shared/formats/json/json-schema';
import { Session } from '../shared/play/session/session';
import { parseCondition, parseEffect } from '../shared/story/rules/parse';
import { filesOf, open, problemsIn, worldOf } from '../shared/formats/testing/readers';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8').replaceAll('\r', '');
const page = read('formats.md');
const examplesIn = (text) => Array.from(text.matchAll(/```\w*\n(.*?)```/gs), (m) => m[1]);
const [pipe, json, map, rooms, objects, synonyms, quiz, table, markup, ...others] = examplesIn(
  page + read('courses.md'),
);

/** The code in the first column of the table that has this heading. */
function firstColumn(heading) {
  const rows = page.split(`| ${heading}`)[1].split('\n\n')[0].split('\n').slice(2);
  return rows.flatMap((row) => Array.from(row.split('|')[1].matchAll(/`(.+?)`/g), (m) => m[1]));
}

function fieldsIn(schema) {
  if (typeof schema !== 'object' || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(fieldsIn)];
}

describe('formats.md, with courses.md,', () => {
  it('has no example that is not played below', () => {
    expect(others).toEqual([]);
  });

  it.each([
    ['pipe', filesOf(pipe), 'a, a', 'DEPOT'],
    ['JSON', filesOf(json), 'take broom, tidy, pry, b', 'CLAW'],
    ['map', filesOf(map), 'd, f, f, a, s', 'SHED'],
    [
      'rooms',
      worldOf(rooms, objects, synonyms),
      'climb, take flashlight, up, north, up, ring',
      'Peal',
    ],
    ['quiz', filesOf(quiz), '15, 1.5, no', 'Done'],
    ['table', filesOf(table), 'take torch, up', '2'],
    ['markup', filesOf(markup), 'take torch, climb', 'Porch'],
  ])('has a %s example that has no problems and plays to its end', (_, files, commands, at) => {
    expect(problemsIn(files)).toEqual([]);
    const session = new Session(open(files).story);
    for (const command of commands.split(', ')) expect(session.send(command).result).toBe('done');
    expect(session.view()).toMatchObject({ status: 'ended', at });
  });

  it('shows conditions and effects that parse', () => {
    const parsed = [
      ...firstColumn('Condition').map(parseCondition),
      ...firstColumn('Effect').map(parseEffect),
    ];
    expect(parsed.length).toBeGreaterThan(10);
    expect(parsed.filter((result) => 'fault' in result)).toEqual([]);
  });

  it('names every field of the JSON format', () => {
    const isNamed = (field) => page.includes(`\`${field}\``) || page.includes(`\`"${field}"\``);
    expect(fieldsIn(storyJsonSchema()).filter((field) => !isNamed(field))).toEqual([]);
  });
});
