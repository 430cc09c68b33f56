import { diagnose, type Diagnostic } from '../../story/diagnostics';
import type { TwineDialect } from '../../story/twine';
import { cleanName } from '../../util/text/clean';
import { writtenTargets, type LinedVertex } from '../reader';
import type { Pages } from './pages';

const hasOddLink = (vertex: LinedVertex): boolean =>
  writtenTargets(vertex).some((to) => to !== cleanName(to));

/** The links that Wayfork follows but Twine does not, since their spaces differ. */
export function inexactLinks(main: string, pages: Pages, dialect: TwineDialect): Diagnostic[] {
  const suspects = pages.hasOddNames ? pages.vertices : pages.vertices.filter(hasOddLink);
  const found: Diagnostic[] = [];
  for (const page of suspects) {
    const { name: vertex, file = main, linkLines } = page;
    writtenTargets(page).forEach((written, at) => {
      const { exact } = pages.names;
      // SugarCube alone trims a link's target.
      if (exact.has(written) || (dialect === 'sugarcube' && exact.has(written.trim()))) return;
      const meant = pages.nameOf(written);
      // A difference in case is reported elsewhere, as `name-case`.
      if (meant !== undefined && cleanName(meant) === cleanName(written))
        found.push(
          diagnose('inexact-link', { file, line: linkLines?.[at], vertex }, written, meant),
        );
    });
  }
  return found;
}
