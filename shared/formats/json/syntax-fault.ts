import { printParseErrorCode, visit } from 'jsonc-parser';
import { failure, type Failure } from '../../story/diagnostics';
import { quoted } from '../../text/prose';
import type { SourceText } from '../decode';

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing before this line, or a quote inside the text needs a \\',
  ColonExpected: 'a colon is missing after a name',
  PropertyNameExpected: 'a name in double quotes should come here',
  ValueExpected: 'a value is missing',
  CloseBraceExpected: 'a closing } is missing, so the file may be cut short',
  CloseBracketExpected: 'a closing ] is missing, so the file may be cut short',
  EndOfFileExpected: 'there is more text after the last }',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is never closed',
  InvalidEscapeCharacter: 'a backslash in text must be written as \\\\',
  InvalidUnicode: '\\u must be followed by four hexadecimal digits',
};

function describeSymbol(symbol: string): string {
  if (/^[“”‘’]/.test(symbol)) return 'it has curly quotes where JSON needs straight ones (")';
  if (symbol.startsWith("'")) return 'it has single quotes where JSON needs double ones (")';
  if (/^(True|False|None)$/.test(symbol)) return 'JSON writes true, false and null in lower case';
  if (symbol.startsWith('#')) return 'a comment starts with //, not #';
  return `${quoted(symbol)} does not belong here. Check the quotes and commas around it, and that nothing stands outside the outer { }`;
}

/** Finds where `JSON.parse` gave up, which its own message does not say in every engine. */
export function findSyntaxFault({ file, text }: SourceText): Failure {
  let found = failure('broken-json', { file }, 'check its quotes, commas and brackets');
  const stop = new Error('The first fault is enough.');
  const onError: Parameters<typeof visit>[1]['onError'] = (code, offset, length, line) => {
    const name = printParseErrorCode(code);
    // A tab inside a string is one of the things that the scan mends.
    if (name === 'InvalidCharacter') return;
    const fault = FAULTS[name] ?? describeSymbol(text.slice(offset, offset + length));
    found = failure('broken-json', { file, line: line + 1 }, fault);
    throw stop;
  };
  try {
    visit(text, { onError }, { allowTrailingComma: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return found;
}
