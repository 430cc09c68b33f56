// Detects the macros of Twine's story formats without parsing them. Each pattern needs more than a
// bracket, since prose has "(note: …)", "<<Bonjour>>" and "$5". Lone variables are ignored, as some
// macro must set them. Every repeat is bounded, which keeps the search linear.

/** Every macro of Harlowe 3.3. A `*` stands for a family, as `link*` does for `link-reveal-goto`. */
const HARLOWE_NAMES =
  `a abs action after* alert align all-pass altered animate append* array assert*
  b4r* background bg border* box button ceil change char-style checkbox* click* collapse colou?r
  complement cond confirm corner-radius cos count css current-date current-time cycling-link data*
  datamap* datapattern dataset datatype debug dialog digit-format display dm* dropdown ds either
  else else-if enchant* error event exclusivity exp find float-box floor folded font for force-input*
  forget* go-to goto-url gradient hidden hide history hook hooks-named hover-style hsla? icon* if
  ignore input* interlaced joined lcha? line-style link* live load-game log(?:2|10)? loop lower-case
  lower-first macro max metadata meter min mix mock* month-day more mouse-out* mouse-over* move
  none-pass nth num number opacity open-storylets open-url out* output* p* page-url palette partial
  pass passages? pattern* permutations plural pow prepend* print prompt put random range redirect
  reload repeated replace* replaced rerun restart reversed rgba? rotated* round saved?-games? scroll
  seed seq-link sequence-link set show shuffled sign sin size some-pass sorted source split splitted
  sqrt stop storylet str* string* stripes sub-array sub-string t8n* tan test-true test-false text*
  transition* trimmed trunc undo unique unless unpack upper-case upper-first urgency v6m* verbatim*
  visited week-day words`
    .replace(/\s+/g, '|')
    .replace(/-([a-z])/g, (_, letter: string) => `[-_]?[${letter}${letter.toUpperCase()}]`)
    .replaceAll('*', String.raw`(?:[-_A-Z][\w-]{1,20})?`);
/** Macro names that prose also puts before a number, as in "(size: 10)". These do not count as macros. */
const MEASURE = String.raw`(?:a|box|count|history|max|min|number|passages?|range|size|source|words): ?[\d.-]{1,20}\)`;
/** How a macro's first value starts. After a number or a bare word there must be no more prose. */
const HARLOWE_VALUE = [
  String.raw`["')[]|\([$\w-]{1,40}(?::| [-+*/i])|[$?][A-Za-z]|_[a-z]\w{0,30}(?<!_)(?:[,)']| (?:[-+*/<>]|(?:to|is|into|contains|and|or|where|via)\b))`,
  String.raw`(?:\.\.\.|(?:2?bind|each|via|where|when|not|\w{1,9}-type|\d{1,9}[a-z]{2} of) )\s{0,9}(?:[$_(]|(?:its?|time|visits?) [i<>])`,
  String.raw`(?:-?[\d.]{1,20}(?:m?s)?|#[\da-fA-F]{3,6}|true|false|it|visits?|turns?|exits?|time|num|str|digit|alnum|whitespace|red|orange|yellow|lime|green|aqua|cyan|blue|navy|purple|fuchsia|magenta|white|black|gr[ae]y|transparent) ?(?:\)|[-+*/<>,]=? ?[-\d$_"'(#]|is\b)`,
].join('|');
const CHAPBOOK_INSERTS = `(?:back|restart|reveal|cycling) link|link to|embed [a-zA-Z ]{1,20}|text input|dropdown menu|(?:ambient sound|sound effect)`;

/** A known macro that is given a value or has a hook, or a misspelt one that works on a variable. */
const HARLOWE_MACRO = new RegExp(
  String.raw`\((?=[\w-]{1,30}:)(?!${MEASURE})(?:(?:${HARLOWE_NAMES}):(?:\s{0,9}(?:${HARLOWE_VALUE})|[^()\n]{0,80}\)\[(?!\[[^[]))|[\w-]{1,30}: ?\$[A-Za-z]\w{0,40}(?: to | is |\)\[))`,
);
/** As in <<set $lit to true>>, <</if>>, <<= $gold>> and [[Go|Hall][$lit to true]]. */
const SUGARCUBE_MACRO = new RegExp(
  [
    String.raw`<<(?:/?[a-z][\w-]{0,40}>>|[a-z][\w-]{0,40}\s[^<>$_"'[\d]{0,40}(?:[$_"[\d]|(?<!\w)')|[=-] ?[$_\w"'])`,
    String.raw`<<(?:if|set|run|print|include|display|goto) `,
    String.raw`\]\[ ?[$_][A-Za-z]`,
  ].join('|'),
);

type TaggedText = Readonly<{ body: string; tags: readonly string[] }>;

/** For a story that names no format: whether more passages have Harlowe's macros than SugarCube's. */
export function looksLikeHarlowe(passages: readonly TaggedText[]): boolean {
  const count = (macro: RegExp, sign = ''): number =>
    passages.filter(({ body }) => body.includes(sign) && macro.test(body)).length;
  const signs =
    count(HARLOWE_MACRO, '(') || Number(passages.some(({ tags }) => tags.some(isFrameTag)));
  return signs > 0 && signs > count(SUGARCUBE_MACRO);
}

export const isFrameTag = (tag: string): boolean => /^(header|footer|startup)$/.test(tag);

/** Whether a Harlowe passage may have code: anything shaped like a macro or a variable. */
export function mayRunHarlowe({ body, tags }: TaggedText): boolean {
  return (
    /\([$\w-]{1,80}:(?!\/)|\$[\d_]{0,40}[a-z]|<script[\s>]|<<\S/i.test(body) ||
    tags.some(isFrameTag)
  );
}

const MACROS = [
  SUGARCUBE_MACRO.source,
  HARLOWE_MACRO.source,
  // Chapbook: inserts, and modifiers on a line of their own.
  String.raw`\{(?:${CHAPBOOK_INSERTS})(?: for)?[:,}]`,
  String.raw`^\[(?:(?:if|unless) (?:[!\w.$]{1,60}|[^\]\n]{0,99}[=<>&|(;][^\]\n]{0,99})|else|after \d[^\]\n]{0,40}|align (?:left|center|right)|cont'd|JavaScript|CSS)\]$`,
  // Snowman's templates, and script in any format.
  String.raw`<%[=\-\s]|<script[\s>]|<(?:a|area|button|img)\s[^<>]{0,200}\bdata-passage=`,
];
/** Looking ahead for a macro's first sign is quicker than trying every pattern at each letter. */
const MACRO = new RegExp(String.raw`(?=[<({[\]])(?:${MACROS.join('|')})`, 'm');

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
