import { diagnose, isFailure, type ProblemList } from '../../story/diagnostics';
import type { SettingsDraft, StoryDraft } from '../../story/draft';
import { ownSettingsSchema } from '../../story/schema';
import { attempt } from '../../util/attempt';
import { isObject } from '../../util/is-object';
import { cleanerFor } from '../../util/text/clean';
import { nearest } from '../../util/text/nearest';
import { findSyntaxFault } from '../json/read-json';
import { salvage, type ReportProblem } from '../json/salvage';
import { jsonLocator, scanJson } from '../json/scan';
import type { TweePassage } from './passages';

// The passage StoryWayfork holds, as JSON, the settings that Twine has no place for. Twine keeps the
// passage, and never shows it, because nothing links to it.

export const WAYFORK_FIELDS = Object.keys(ownSettingsSchema.entries);

export interface OwnSettings extends Pick<StoryDraft, 'locate'> {
  readonly settings: SettingsDraft;
}

/** Reads StoryWayfork, keeping the fields that are valid. Returns `null` if it is not a JSON object. */
export function readStoryWayfork(
  { body, bodyLine }: Pick<TweePassage, 'body' | 'bodyLine'>,
  file: string,
  problems: ProblemList,
): OwnSettings | null {
  // The blank lines give the JSON the line numbers that it has in its file.
  const source = { file, text: '\n'.repeat(bodyLine - 1) + (/\S/.test(body) ? body : '{}') };
  const scan = scanJson(source);
  const root = isFailure(scan) ? undefined : attempt((): unknown => JSON.parse(scan.strict));
  if (isFailure(scan) || !isObject(root)) {
    const fault = root === undefined && (isFailure(scan) ? scan : findSyntaxFault(source)).problem;
    const why = fault ? fault.message : 'Write it as an object, such as { "cover": "cover.png" }.';
    problems.push(diagnose('bad-story-wayfork', fault || { file, line: bodyLine }, why));
    return null;
  }
  const locateInJson = jsonLocator(file, scan);
  const locate: OwnSettings['locate'] = (path) => ({ file, line: locateInJson(path).line });
  const report: ReportProblem = (code, path, ...facts) => {
    if (!problems.skips(code)) problems.push(diagnose(code, locate(path), ...facts));
  };
  return { settings: salvage(ownSettingsSchema, cleanerFor(body)(root), [], report) ?? {}, locate };
}

/** Reports each variable to be shown that is in none of `passages`, which are those that are run. */
export function reportUnknownVariables(
  { settings: { show = {}, inventory }, locate }: OwnSettings,
  passages: readonly TweePassage[],
  problems: ProblemList,
): void {
  const named = Object.keys(show).map((name) => ({ name, path: ['show', name] }));
  if (inventory) named.push({ name: inventory, path: ['inventory'] });
  if (named.length === 0) return;
  const used = new Set(passages.flatMap(({ body }) => body.match(/\$[\w\p{L}]+/gu) ?? []));
  for (const { name, path } of named) {
    if (used.has(name) || problems.skips('unknown-variable')) continue;
    const near = used.has(`$${name}`) ? `$${name}` : nearest(name, [...used]);
    problems.push(diagnose('unknown-variable', locate(path), name, near));
  }
}

/** Twine draws `[[…]]` in any passage as a link, so inside a JSON string the second bracket is escaped. */
export const withoutLinks = (json: string): string =>
  json.replace(/"(?:[^"\\]|\\.)*"/g, (text) => text.replace(/(?<=\[)\[/g, '\\u005b'));
