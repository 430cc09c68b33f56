import type { ink } from '../../languages/ink/ink';
import type { InkKnot } from '../../languages/ink/knots';
import { pictureIn, readInkTag } from '../../languages/ink/tags';
import { readTag } from '../../languages/twine/tags';
import { diagnose, ProblemList, type Failure, type Location } from '../../story/diagnostics';
import type { PictureDraft, StoryDraft } from '../../story/draft';
import { cleanText } from '../../util/text/clean';
import { nearest } from '../../util/text/nearest';
import { Tally } from '../capacity';
import type { ReadResult } from '../reader';

type Knots = ReturnType<ReturnType<typeof ink>['readKnots']>;

const ADVICE = {
  ending: 'Put -> END where it should stop.',
  start: 'Play begins above the first knot, so write a divert there, such as -> first_knot.',
};

/** A picture whose name is computed in play is left out, since only those named here can be shown. */
function picturesIn({ name, text, tags }: InkKnot): PictureDraft[] {
  const inHtml = (text.match(/<img\b[^<>]*>/gi) ?? [])
    .flatMap(readTag)
    .flatMap((mark) =>
      typeof mark === 'object' && mark.type === 'picture'
        ? { address: mark.address, path: [name] }
        : [],
    );
  const tagged = tags.map((tag, at) => ({
    address: pictureIn(tag.text) ?? '',
    path: [name, 'tags', at],
  }));
  return [...tagged, ...inHtml].filter(({ address }) => address !== '' && !address.includes('…'));
}

/** Makes the draft of a compiled story. `placeOf` gives the file and line of a position in it. */
export function draftOfInk(
  { program, knots, hasRolls, globals }: Knots,
  placeOf: (from: number) => Location,
): ReadResult | Failure {
  const main = placeOf(0).file;
  const tally = new Tally(main);
  for (const { links } of knots) {
    const excess = tally.addVertex(1, links.length);
    if (excess) return excess;
  }
  const vertices = knots.map(({ name, from, text, links, staticLinks }) => {
    const { file, line } = placeOf(from);
    const fields = {
      text: cleanText(text)
        .trim()
        .replace(/\s*\n\s*/g, '\n\n'),
      adjacent: [...links],
    };
    return { name, file: file === main ? undefined : file, line: line ?? 1, fields, staticLinks };
  });
  const tagged = (wanted: string): { value: string; from: number }[] =>
    (knots[0]?.tags ?? []).flatMap(({ text, from }) => {
      const [name, value] = readInkTag(cleanText(text));
      return name === wanted ? { value, from } : [];
    });
  const [title, author, description] = ['title', 'author', 'description'].map(
    (name) => tagged(name)[0]?.value,
  );
  const [declared, shown, problems] = [new Set(globals), new Set<string>(), new ProblemList()];
  for (const { value, from } of tagged('show'))
    for (const name of value.match(/[^\s,]+/g) ?? [])
      if (declared.has(name)) shown.add(name);
      else if (!problems.skips('unknown-variable'))
        problems.push(
          diagnose('unknown-variable', placeOf(from), name, nearest(name, globals), true),
        );
  const byName = new Map<unknown, InkKnot>(knots.map((knot) => [knot.name, knot]));
  const draft: StoryDraft = {
    settings: { title, author, description, start: knots[0]?.name },
    items: [],
    map: null,
    vertices,
    usesMarkers: false,
    portable: program.json,
    // A portrait may be shown a hundred times, and is reported once if it is missing.
    pictures: [
      ...new Map(
        knots
          .flatMap(picturesIn)
          .reverse()
          .map((each) => [each.address, each]),
      ).values(),
    ],
    script: {
      language: 'ink',
      program,
      hasRolls,
      hasComputedLinks: false,
      advice: ADVICE,
      startup: [],
      frames: [],
      shown: [...shown].map((name) => [name, name]),
    },
    locate([name, list, index]) {
      const knot = byName.get(name);
      const from =
        (list === 'tags' ? knot?.tags : knot?.staticLinks.ways)?.[Number(index)]?.from ??
        knot?.from ??
        0;
      return { ...placeOf(from), vertex: knot?.name };
    },
    locateCode: ({ passage, from }) => ({ ...placeOf(from), vertex: knots[passage]?.name }),
  };
  return { draft, diagnostics: problems.all() };
}
