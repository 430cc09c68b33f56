import { diagnose, type Diagnostic } from '../../story/diagnostics';
import type { LinkDraft } from '../../story/draft';
import type { TwineDialect } from '../../story/twine';
import { cleanName } from '../../util/text/clean';
import type { LinedVertex } from '../reader';
import type { Pages } from './pages';

const targetOf = (link: string | number | LinkDraft | undefined): string =>
  String(typeof link === 'object' ? link.to : link);
const isOdd = (link: Parameters<typeof targetOf>[0]): boolean =>
  targetOf(link) !== cleanName(targetOf(link));
const hasOddLink = ({ fields }: LinedVertex): boolean => fields.adjacent?.some(isOdd) ?? false;

/** The links that Wayfork follows but Twine does not, since their spaces differ. */
export function inexactLinks(main: string, pages: Pages, dialect: TwineDialect): Diagnostic[] {
  const suspects = pages.hasOddNames ? pages.vertices : pages.vertices.filter(hasOddLink);
  const found: Diagnostic[] = [];
  for (const { name: vertex, file = main, fields, linkLines } of suspects) {
    fields.adjacent?.forEach((link, at) => {
      const written = targetOf(link);
      const { exact } = pages.names;
      // SugarCube alone trims a link's target.
      if (exact.has(written) || (dialect === 'sugarcube' && exact.has(written.trim()))) return;
      const meant = pages.nameOf(written);
      // Other capitals are left for `name-case` to report.
      if (meant !== undefined && cleanName(meant) === cleanName(written))
        found.push(
          diagnose('inexact-link', { file, line: linkLines?.[at], vertex }, written, meant),
        );
    });
  }
  return found;
}
