// Each pattern asks for more than a bracket, since prose has "(note: …)", "<<Bonjour>>" and "$5".
// A variable by itself is not looked for: wherever there is one, a macro sets it.
// Every repeat is bounded, which keeps the search linear.

const HARLOWE_NAMES = `set put move if else else-?if unless for either random print display go-?to
  redirect undo restart live after event stop more show hide rerun replace append prepend alert
  prompt confirm dialog (?:cycling-|seq-)?link[a-z-]{0,20} click[a-z-]{0,20} mouse[a-z-]{1,20}
  text-[a-z]{1,10} font colou?r align css enchant transition t8n (?:save|load)-?game`;
const HARLOWE_VALUE = String.raw`["'()]|\d{1,9}m?s?[,)]|(?:true|false)\)|not [$_(]|(?:visits?|turns|time) (?:is|[<>])`;
const CHAPBOOK_INSERTS = `(?:back|restart|reveal|cycling) link|link to|embed [a-zA-Z ]{1,20}|text input|dropdown menu|(?:ambient sound|sound effect)`;

/** A known macro, or any that is given a variable or has a hook. */
const HARLOWE_MACRO = new RegExp(
  [
    String.raw`\((?:${HARLOWE_NAMES.split(/\s+/).join('|')}):\s{0,9}(?:${HARLOWE_VALUE})`,
    String.raw`\([a-z][\w-]{0,30}: ?(?:[$?][A-Za-z]|_[a-z]\w{0,30}(?<!_)\b|[^()\n]{0,80}\)\[(?!\[[^[]))`,
  ].join('|'),
);

/** For a story that does not name its format. */
export function looksLikeHarlowe(body: string): boolean {
  return HARLOWE_MACRO.test(body);
}

export const isFrameTag = (tag: string): boolean => /^(header|footer|startup)$/.test(tag);

/** For a story that is in Harlowe, where all that has the shape of a macro or a variable is one. */
export function mayRunHarlowe({ body, tags }: { body: string; tags: readonly string[] }): boolean {
  return (
    /\([$\w-]{1,80}:(?!\/)|\$[\d_]{0,40}[a-z]|<script[\s>]|<<\S/i.test(body) ||
    tags.some(isFrameTag)
  );
}

const MACRO = new RegExp(
  [
    // SugarCube: <<set $lit to true>>, <</if>>, <<= $gold>> and [[Go|Hall][$lit to true]].
    String.raw`<<(?:/?[a-z][\w-]{0,40}>>|[a-z][\w-]{0,40}\s[^<>$_"'[\d]{0,40}(?:[$_"[\d]|(?<!\w)')|[=-] ?[$_\w"'])`,
    String.raw`<<(?:if|set|run|print|include|display|goto) `,
    String.raw`\]\[ ?[$_][A-Za-z]`,
    HARLOWE_MACRO.source,
    // Chapbook: inserts, and modifiers on a line of their own.
    String.raw`\{(?:${CHAPBOOK_INSERTS})(?: for)?[:,}]`,
    String.raw`^\[(?:(?:if|unless) (?:[!\w.$]{1,60}|[^\]\n]{0,99}[=<>&|(;][^\]\n]{0,99})|else|after \d[^\]\n]{0,40}|align (?:left|center|right)|cont'd|JavaScript|CSS)\]$`,
    // Snowman's templates, and script in any format.
    String.raw`<%[=\-\s]|<script[\s>]|<(?:a|area|button|img)\s[^<>]{0,200}\bdata-passage=`,
  ].join('|'),
  'm',
);

const CHAPBOOK_VARIABLE =
  /^[a-z_$][\w$.]{0,80}(?: ?\(.{1,200}\))?: ?(?:["'`[{!]|-?\d|true\b|false\b|[\w$.]{1,80}(?:$|\(| [-+*/<>=]))/m;

/** Chapbook sets variables in lines at the top of a passage, above two dashes. */
function findVariables(body: string): number {
  const dashes = body.search(/^--[ \t]{0,9}$/m);
  const first = body.search(/\S/);
  return dashes > 0 && body.slice(first, dashes).search(CHAPBOOK_VARIABLE) === 0 ? first : -1;
}

/** Where the first macro of any story format starts in a passage's body, or -1. */
export function findMacro(body: string): number {
  const variables = body.includes('--') ? findVariables(body) : -1;
  return variables >= 0 ? variables : body.search(MACRO);
}
