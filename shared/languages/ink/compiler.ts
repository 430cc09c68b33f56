import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import { StringParserState } from 'inkjs/compiler/Parser/StringParser/StringParserState';
import { SimpleJson } from 'inkjs/engine/SimpleJson';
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

export interface Compiled {
  readonly json: string;
  readonly functions: readonly string[];
  /** Where each of `objectsIn` the story was written. The JSON does not say. */
  readonly places: readonly SourcePlace[];
}

/** Real stories take under 400 steps for a character. Each unclosed brace can double the work. */
const STEPS = { least: 5_000_000, perCharacter: 1000 };
const MESSAGE = /^(ERROR|WARNING|TODO): (?:'(.*?)' )?(?:line (-?\d+): )?(.*)$/s;
const STUCK = 'The compiler gets stuck here. Look for a { that is never closed';

/** Runs the compiler, and stops its parser after some steps. inkjs has no hook for that but a getter. */
function withStepLimit<T>(steps: number, work: () => T): T {
  const { prototype } = StringParserState;
  const usual = Object.getOwnPropertyDescriptor(prototype, 'currentElement') ?? {};
  Object.defineProperty(prototype, 'currentElement', {
    get(): unknown {
      if (steps-- === 0) throw new Error(STUCK);
      return usual.get?.call(this);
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
    if (Number.isSafeInteger(value) && value >= 0) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}

/** Compiles `main`. Each `INCLUDE` must name a key of `texts`. With any error, nothing is `compiled`. */
export function compileInk(
  main: string,
  texts: ReadonlyMap<string, string>,
): { compiled?: Compiled; messages: CompilerMessage[] } {
  const messages: CompilerMessage[] = [];
  const note = (message: string): void => {
    const [, kind = 'ERROR', file = main, line, text = message] = MESSAGE.exec(message) ?? [];
    messages.push({
      kind,
      file,
      line: Number(line) > 0 ? Number(line) : null,
      text,
    } as CompilerMessage);
  };
  const textOf = (file: string): string => texts.get(file) ?? '';
  const files = { ResolveInkFilename: (file: string) => file, LoadInkFileContents: textOf };
  const compiler = new Compiler(textOf(main), new CompilerOptions(main, [], false, note, files));
  const size = [...texts.values()].join('').length;
  const hasError = (): boolean => messages.some(({ kind }) => kind === 'ERROR');
  try {
    const story = withStepLimit(STEPS.least + STEPS.perCharacter * size, compiler.Compile);
    if (hasError()) return { messages };
    const writer = new FloatKeepingWriter();
    story.ToJson(writer);
    const places = objectsIn(story.mainContentContainer).map(({ debugMetadata: at }) => ({
      file: at?.fileName ?? main,
      line: at?.startLineNumber ?? null,
    }));
    const flows = [...compiler.parsedStory.subFlowsByName];
    const functions = flows.flatMap(([name, flow]) => (flow.isFunction ? name : []));
    return { compiled: { json: writer.toString(), functions, places }, messages };
  } catch (error) {
    if (!hasError()) note(String(error));
    return { messages };
  }
}
