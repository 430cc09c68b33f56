import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { cleanName } from '../../text/clean';
import type { Dialect } from '../../twine/syntax';
import type { Pages } from './pages';

/** The links that Wayfork follows but Twine does not, since their spaces differ. */
export function inexactLinks(main: string, pages: Pages, dialect: Dialect): Diagnostic[] {
  const found: Diagnostic[] = [];
  for (const { name: vertex, file = main, fields, linkLines } of pages.vertices) {
    fields.adjacent?.forEach((link, at) => {
      const written = typeof link === 'object' ? String(link.to) : String(link);
      if (!pages.hasOddNames && written === cleanName(written)) return;
      const { exact } = pages.names;
      // SugarCube alone trims a link's target.
      if (exact.has(written) || (dialect === 'sugarcube' && exact.has(written.trim()))) return;
      const meant = pages.nameOf(written);
      // Other capitals are left for `name-case` to report.
      if (meant === cleanName(written))
        found.push(
          diagnose('inexact-link', { file, line: linkLines?.[at], vertex }, written, meant),
        );
    });
  }
  return found;
}
