import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import { InkParser } from 'inkjs/compiler/Parser/InkParser';
import { ParsedObject } from 'inkjs/compiler/Parser/ParsedHierarchy/Object';
import type { StringParserElement } from 'inkjs/compiler/Parser/StringParser/StringParserElement';
import { StringParserState } from 'inkjs/compiler/Parser/StringParser/StringParserState';
import { Container } from 'inkjs/engine/Container';
import { SimpleJson } from 'inkjs/engine/SimpleJson';
import { attempt } from '../../util/attempt';
import { remembered } from '../../util/text/remembered';
import { objectsIn } from './program';

// ink's compiler. The bundles load it on first use, apart from `ink.ts`, so it gives only plain data.

export interface SourcePlace {
  readonly file: string;
  readonly line: number | null;
}

interface CompilerMessage extends SourcePlace {
  readonly kind: 'ERROR' | 'WARNING' | 'TODO';
  readonly text: string;
}

export interface CompiledInk {
  readonly json: string;
  readonly functions: readonly string[];
  /** Where each of `objectsIn` the story was written. The JSON does not say. */
  readonly places: readonly SourcePlace[];
}

/**
 * The parser earns steps for each new character that it reaches, and can save up only so many. It needs
 * a limit because it backtracks: each open brace can double its work. Real stories take under 40 steps
 * for a character.
 */
const STEPS = { perCharacter: 500, saved: 5_000_000, inAll: 30_000_000 };
/** The parser makes a piece of each line, choice, divert and value, and each costs 4 kB in all. */
const MOST_PIECES = 100_000;
const TOO_BIG = 'The story has more lines, choices and code than fit in memory. Split it into two';
/** Files that each include the next one twice would double the story each time. */
const MOST_READS = 10;
/** Matches the parts of a message in which the compiler shows its own objects. */
const INNARDS = /\nError:Error:|, but saw '.*(?:ContentList\(|\[object ).*/;
const MESSAGE = /^(ERROR|WARNING|TODO): (?:'(.*?)' )?(?:line (-?\d+): )?(.*)$/s;
const STUCK =
  'The compiler gets stuck here. Look for brackets that nest deeply or are never closed';

class Stopped extends Error {}

let pieces = 0;
// Each piece sets this as it is made, which is the only way to count them before memory runs out.
Object.defineProperty(ParsedObject.prototype, 'GetType', {
  get(this: ParsedObject) {
    return () => this.typeName;
  },
  set() {
    if (++pieces > MOST_PIECES) throw new Stopped(TOO_BIG);
  },
});

// Each included file has a parser, and each parser would list anew every letter that a name may have.
Object.defineProperty(InkParser.prototype, 'identifierCharSet', {
  value: new InkParser('').identifierCharSet,
});

/** To write a choice or a divert, inkjs searches its container for it, which is quadratic in a long one. */
function indexContent({ content }: Container): void {
  if (content.length < 100) return;
  const indexes = new Map(content.map((each, at) => [each, at]));
  content.indexOf = (each) => indexes.get(each) ?? -1;
}

// Taken once, since a compile that is cut off from outside leaves its own getter in place.
const { prototype } = StringParserState;
const usual = Object.getOwnPropertyDescriptor(prototype, 'currentElement') ?? {};

/** Runs `work`, calling back at each step of any parser. inkjs has no hook for that but this getter. */
function watchingParsers<T>(
  onStep: (parser: object, at: StringParserElement) => void,
  work: () => T,
): T {
  Object.defineProperty(prototype, 'currentElement', {
    get(this: object) {
      const element = usual.get?.call(this) as StringParserElement;
      onStep(this, element);
      return element;
    },
  });
  try {
    return work();
  } finally {
    Object.defineProperty(prototype, 'currentElement', usual);
  }
}

/** inkjs would write 2.0 as 2, and then 7 / 2.0 would be 3. */
class FloatKeepingWriter extends SimpleJson.Writer {
  override WriteFloat(value: number): void {
    if (Number.isSafeInteger(value)) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}

function whyThrown(error: unknown): string {
  if (error instanceof Stopped) return error.message;
  if (/stack/i.test(String(error)))
    return 'Something nests too deeply for the compiler, or is defined by itself';
  return `The compiler breaks down${error instanceof Error && error.message ? ` (${error.message.replace(/\.$/, '')})` : ''}`;
}

/** Compiles `main`. Each `INCLUDE` must name a key of `texts`. With any error, nothing is `compiled`. */
export function compileInk(
  main: string,
  texts: ReadonlyMap<string, string>,
): { compiled?: CompiledInk; messages: CompilerMessage[] } {
  const messages: CompilerMessage[] = [];
  pieces = 0;
  // A parser that backtracks says the same thing again and again.
  const note = remembered((message) => {
    const [, kind = 'ERROR', file = main, line, text = message] =
      MESSAGE.exec(message.replace(INNARDS, '')) ?? [];
    return messages.push({
      kind,
      file,
      line: Number(line) > 0 ? Number(line) : null,
      text,
    } as CompilerMessage);
  });
  let [latest, steps, taken] = [main, STEPS.saved, 0];
  /** The furthest place that a parser has reached. Each is made just after its file is asked for. */
  const furthest = remembered((_parser: object) => ({ file: latest, index: 0, line: 1 }));
  let now = furthest({});
  const onStep = (parser: object, { characterIndex, lineIndex }: StringParserElement): void => {
    now = furthest(parser);
    if (characterIndex > now.index) {
      steps = Math.min(steps + (characterIndex - now.index) * STEPS.perCharacter, STEPS.saved);
      [now.index, now.line] = [characterIndex, lineIndex + 1];
    }
    if (--steps < 0) throw new Stopped(STUCK);
    if (++taken > STEPS.inAll) throw new Stopped(TOO_BIG);
  };
  const timesRead = new Map<string, number>();
  const textOf = (file: string): string => {
    timesRead.set(file, (timesRead.get(file) ?? 0) + 1);
    if ((timesRead.get(file) ?? 0) > MOST_READS) throw new Stopped('It is included too many times');
    return texts.get((latest = file)) ?? '';
  };
  const files = { ResolveInkFilename: (file: string): string => file, LoadInkFileContents: textOf };
  const compiler = new Compiler(textOf(main), new CompilerOptions(main, [], false, note, files));
  const hasError = (): boolean => messages.some(({ kind }) => kind === 'ERROR');
  try {
    const story = watchingParsers(onStep, compiler.Compile);
    if (hasError()) return { messages };
    const objects = objectsIn(story.mainContentContainer);
    for (const each of objects) if (each instanceof Container) indexContent(each);
    const writer = new FloatKeepingWriter();
    story.ToJson(writer);
    const places = objects.map(({ debugMetadata: at }) => ({
      file: at?.fileName ?? main,
      line: at?.startLineNumber ?? null,
    }));
    const flows = [...compiler.parsedStory.subFlowsByName];
    const functions = flows.flatMap(([name, flow]) => (flow.isFunction ? name : []));
    return { compiled: { json: writer.toString(), functions, places }, messages };
  } catch (error) {
    // The compiler also throws after it has reported errors, and then those say it all.
    if (hasError() && !(error instanceof Stopped)) return { messages };
    const isParsed = attempt(() => compiler.parsedStory) !== undefined;
    const { file, line } = isParsed ? { file: main, line: null } : now;
    messages.push({ kind: 'ERROR', file, line, text: whyThrown(error) });
    return { messages };
  }
}
