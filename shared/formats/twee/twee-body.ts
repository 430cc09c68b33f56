import { findMacro } from './macros';
import { escapeBody, readPage, type TweeLink } from './read-page';
import { quoted } from '../../text/prose';
import { MOST_LETTERS } from '../lettered-options';

const ENDS_IN_MARKER = /[a-z]\)\.?\s*$/i;
const LONGEST_MARKER = 6;

function readsAs(body: string, text: string, links: readonly TweeLink[]): boolean {
  const page = readPage(body);
  const isSame = JSON.stringify([page.text, page.links]) === JSON.stringify([text, links]);
  return isSame && page.badLinkLine === null && findMacro(body) < 0;
}

/** Twee has no escapes in links, but what one form cannot say another often can. */
function spell({ to, label }: TweeLink): string | undefined {
  const forms = [`[[${to}]]`, `[[${label}->${to}]]`, `[[${to}<-${label}]]`];
  // Twine ends a link at the first `]]`, even in a run of three.
  return forms.find((form) => !form.endsWith(']]]') && readsAs(form, '', [{ to, label }]));
}

function findOption(text: string, label: string, from: number): number {
  for (let at = text.indexOf(label, from); at >= 0; at = text.indexOf(label, at + label.length)) {
    if (ENDS_IN_MARKER.test(text.slice(Math.max(0, at - LONGEST_MARKER), at))) return at;
  }
  return -1;
}

/** Makes links of the lettered options where they stand, so that Twine shows each only once. */
function linkInPlace(text: string, links: readonly TweeLink[], spelt: string[]): string | null {
  if (links.length > MOST_LETTERS) return null;
  let [body, from] = ['', 0];
  for (const [index, { label }] of links.entries()) {
    const at = findOption(text, label, from);
    if (at < 0) return null;
    body += text.slice(from, at) + (spelt[index] ?? '');
    from = at + label.length;
  }
  return body + text.slice(from);
}

/** A passage's body, or what keeps the page from having one. */
export function tweeBody(
  text: string,
  links: readonly TweeLink[],
): { body: string } | { obstacle: string } {
  const spelt: string[] = [];
  for (const link of links) {
    const form = spell(link);
    if (!form) return { obstacle: `a link to ${quoted(link.to)} labelled ${quoted(link.label)}` };
    spelt.push(form);
  }
  const body = [linkInPlace(text, links, spelt), `${text}\n\n${spelt.join('\n')}`.trim()]
    .flatMap((each) => (each === null ? [] : escapeBody(each)))
    .find((each) => readsAs(each, text, links));
  if (body !== undefined) return { body };
  const markup = text.includes('[[') ? 'a link' : 'a macro';
  return { obstacle: `text that Twine would take for ${markup}` };
}
