import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { cleanName } from '../../text/clean';
import type { Dialect } from '../../twine/syntax';
import type { Pages } from './pages';
import type { TweePassage } from './passages';

/** The links that Wayfork follows but Twine does not, since their spaces differ. */
export function inexactLinks(
  main: string,
  pages: Pages,
  passages: readonly TweePassage[],
  dialect: Dialect,
): Diagnostic[] {
  const exact = new Set(passages.map(({ exactName }) => exactName));
  return pages.vertices.flatMap(({ name: vertex, file = main, fields, linkLines }) =>
    (fields.adjacent ?? []).flatMap((link, at) => {
      const written = typeof link === 'object' ? String(link.to) : String(link);
      // SugarCube alone trims a link's target.
      const target = dialect === 'sugarcube' ? written.trim() : written;
      const meant = exact.has(written) || exact.has(target) ? undefined : pages.nameOf(written);
      // Other capitals are left for `name-case` to report.
      if (meant !== cleanName(written)) return [];
      return diagnose('inexact-link', { file, line: linkLines?.[at], vertex }, written, meant);
    }),
  );
}
