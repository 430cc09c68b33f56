import { ink } from '../../languages/ink/ink';
import { failure, isFailure, type Failure } from '../../story/diagnostics';
import { attempt } from '../../util/attempt';
import { isObject } from '../../util/is-object';
import { cleanerFor } from '../../util/text/clean';
import type { ReadResult, Sources } from '../reader';
import { draftOfInk } from './ink-draft';

/** The versions of ink's JSON that inkjs plays. */
const VERSIONS = { oldest: 18, newest: 21 };

/** Matches the opening of compiled ink. Inky's `story.js` puts it in a variable. */
export const COMPILED =
  /^\s*(?:(?:var|let|const) \w+\s*=\s*)?\{\s*(?:"inkVersion"\s*:|"root"\s*:\s*\[\s*\[|"listDefs"\s*:\s*\{)/;
const STRING_OR_WHOLE_FLOAT = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![-\d.])(-?\d+\.0+)(?![\deE])/g;

/** Reads the JSON that ink's compiler writes, or the `story.js` of Inky's web page, which is never run. */
export function readCompiledInk({ main: { file, text } }: Sources): ReadResult | Failure {
  const refuse = (fault: string): Failure => failure('bad-compiled-ink', { file }, fault);
  const written = text
    .slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
    .replace(STRING_OR_WHOLE_FLOAT, (all, float?: string) => (float ? `"${float}f"` : all));
  const data = attempt(() => cleanerFor(written)(JSON.parse(written)));
  if (!isObject(data)) return refuse('its JSON is damaged or cut short');
  const { oldest, newest } = VERSIONS;
  const version = Number(data.inkVersion);
  if (version < oldest || version > newest) {
    const age = version < oldest ? 'old' : 'new';
    return refuse(
      `it is too ${age}, at version ${version}, and Wayfork plays ${oldest} to ${newest}`,
    );
  }
  let read;
  try {
    // inkjs writes a warning to the console about any version but its own.
    read = ink().readKnots(JSON.stringify({ ...data, inkVersion: newest }));
  } catch (error) {
    const why = error instanceof ink().DamageError ? `, since ${error.message}` : '';
    return refuse(`it is damaged${why}`);
  }
  const reading = draftOfInk(read, () => ({ file, line: null }));
  return isFailure(reading)
    ? reading
    : { ...reading, draft: { ...reading.draft, isCompiled: true } };
}
