import * as v from 'valibot';
import { about, field, hinted, holding, LEAD, OFFERED, SHOWN } from './field-hints';
import { LAYOUTS, TOOLS } from './look';

// The fields of the JSON format. These schemas check a JSON story, and give a draft its types.

const whole = v.pipe(v.number(), v.integer(), v.minValue(-1e9), v.maxValue(1e9));
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));
const name = holding('link', v.union([v.string(), v.number()]));
const item = holding('item', v.string());
const verb = holding('verb', v.string());
const damage = field(
  'The least and the most that one blow takes, or one fixed amount.',
  v.union([v.strictTuple([count, count]), count]),
  SHOWN,
);
const prose = hinted({ isProse: true }, v.string());
const condition = field('A condition, such as "has lamp and not lit".', holding('if', v.string()), {
  ...OFFERED,
  label: 'Only if',
});
const say = field('What the player is told.', v.string(), SHOWN);

/** An entry of a `do`: an effect, or words and effects that depend on a condition. */
export type EffectEntry = string | { if?: string; say?: string; do?: EffectEntry[] };

/** A `do` whose entries may have a `do` of their own, and so on, to the given depth. */
function effectsTo(depth: number): v.OptionalSchema<v.GenericSchema<EffectEntry[]>, undefined> {
  const entry =
    depth === 0
      ? v.string()
      : v.union([v.string(), v.strictObject({ if: condition, say, do: effectsTo(depth - 1) })]);
  return field('Effects, such as "set lit" or "gold += 2".', holding('do', v.array(entry)), {
    ...OFFERED,
    label: 'Then',
  });
}

/** How many conditional entries may stand one inside another. */
export const DEEPEST_ENTRY = 4;

export const effects = effectsTo(DEEPEST_ENTRY);

const once = field('Whether it works one time only.', v.boolean(), { label: 'Only once' });

const intended = field('Whether the trap that it springs is meant.', v.boolean());

const leadsTo = field('A page or place that the player then enters.', name, { label: 'Leads to' });

export const link = v.strictObject({
  to: hinted(
    { label: 'Leads to' },
    about('The page or place that it leads to; null ends the game.', v.nullable(name)),
  ),
  verb: field('Makes it a passage, taken by typing this verb.', verb),
  label: field("The words on a choice's button.", v.string(), LEAD),
  through: field('A door, which going this way opens unless it is locked.', item, {
    label: 'Through door',
  }),
  if: condition,
  locked: field('The reason given while its condition fails.', v.string(), {
    label: 'If not, say',
  }),
  once,
  say: field('What the player is told on the way through.', v.string()),
  do: effects,
  intended,
});

export const turnRule = v.strictObject({
  if: condition,
  once,
  say,
  do: effects,
  to: leadsTo,
  intended,
});

export const action = v.strictObject({
  verb: about(
    'What the player types: a word or phrase, a list of them, or "*" for any command.',
    holding('verb', v.union([v.string(), v.array(v.string())])),
  ),
  item: field('An item that must be carried or lying here.', item, OFFERED),
  target: field('A second thing in reach, as in "hang coat on hook".', item),
  topic: field(
    'Words of which one must follow "about" or "for" or, with no item, the verb.',
    v.union([v.array(v.string()), v.string()]),
  ),
  ...turnRule.entries,
});

export const monster = v.strictObject({
  name: field('What it is called, without "a" or "the".', v.string(), LEAD),
  level: field('Shown to the player as a guide to its strength.', count, SHOWN),
  hp: field('Its health.', whole, { ...SHOWN, label: 'Health' }),
  damage,
  text: field('What the player reads on meeting it.', prose),
  drops: field('Items that it leaves when it is beaten.', v.array(item)),
  do: effects,
});

export const hero = v.strictObject({
  hp: field('Health at the start.', whole, { ...SHOWN, label: 'Health' }),
  damage,
  potions: field('Potions at the start.', count, SHOWN),
  heal: field('Health that one potion gives back.', count, { label: 'Healing' }),
  levelUp: field(
    'What each win adds to maximum health and to damage.',
    v.strictObject({
      hp: v.optional(hinted({ ...SHOWN, label: 'Health' }, count)),
      damage: v.optional(hinted(SHOWN, count)),
    }),
    { label: 'Each win' },
  ),
});

export const vertexSchema = v.strictObject({
  text: field('What the player reads here.', prose, LEAD),
  short: field('A title, shown on the map and on a return visit.', v.string(), { label: 'Title' }),
  do: hinted({ label: 'On arrival' }, effects),
  adjacent: field(
    'Choices and passages, in order.',
    holding('link', v.array(v.union([v.string(), v.number(), link]))),
    { ...SHOWN, label: 'Choices' },
  ),
  items: field('Items lying here at the start.', v.array(item), { ...OFFERED, label: 'Things' }),
  dirty: field('Whether the floor needs sweeping.', v.boolean()),
  details: field(
    'Text that is added while a condition holds.',
    v.array(
      v.strictObject({
        if: condition,
        once: field('Whether it shows on the first visit only.', v.boolean()),
        text: hinted(LEAD, prose),
      }),
    ),
  ),
  dark: field(
    'While this condition holds, only the details show, and nothing here is in reach.',
    holding('if', v.union([v.string(), v.boolean()])),
  ),
  actions: field('Verbs that work here.', v.array(action)),
  monster: field('A monster, or several fought in order.', v.union([monster, v.array(monster)])),
  ending: field('Ends the game here.', v.picklist(['win', 'lose']), OFFERED),
});

const colour = (text: string): v.OptionalSchema<v.StringSchema<undefined>, undefined> =>
  field(`${text}, such as "#071a24" or "navy".`, v.string(), { ...SHOWN, isColour: true });

const look = v.strictObject({
  background: colour('The colour of the page'),
  text: colour('The colour of the words'),
  accent: colour('The colour of links and buttons'),
  font: field('"serif", "sans", "mono", or a font file in the story\'s folder.', v.string(), SHOWN),
  layout: field('With "pages", one page shows at a time.', v.picklist(LAYOUTS), SHOWN),
  hide: field('Tools that an exported page leaves out.', v.array(v.picklist(TOOLS)), SHOWN),
});

export const settingsSchema = v.strictObject({
  title: v.optional(hinted(SHOWN, v.string())),
  author: v.optional(hinted(SHOWN, v.string())),
  description: field('A line or two about the story.', v.string(), SHOWN),
  markdown: field('Whether texts have emphasis, headings, lists and pictures.', v.boolean(), {
    label: 'Formatting',
  }),
  cover: field(
    "A picture in the story's folder, for the library and an exported page.",
    v.string(),
  ),
  look: field("The story's own colours, font and layout.", look, OFFERED),
  start: field('The first page or place, if it is not START.', name),
  controls: field(
    'What single letters mean or, with "answers", that every line is an answer.',
    v.picklist(['choices', 'words', 'keys', 'answers']),
  ),
  synonyms: field('Words replaced in every command.', v.record(v.string(), v.string())),
  hero: v.optional(hinted(OFFERED, hero)),
  droppable: field('Whether items can be dropped, unless they say otherwise.', v.boolean()),
  actions: field('Verbs that work anywhere.', v.array(action)),
  everyTurn: field('Rules that run in order after each turn.', v.array(turnRule), {
    label: 'Turn rules',
  }),
});

/** The settings of a Twine story that Twine has no place for. Only a script has variables to show. */
export const ownSettingsSchema = v.strictObject({
  ...v.pick(settingsSchema, ['cover', 'look']).entries,
  show: field(
    'Variables for the side panel, each with its label.',
    v.record(holding('variable', v.string()), v.string()),
    { ...OFFERED, label: 'Shown variables' },
  ),
  inventory: field(
    'The array of what the player carries.',
    holding('variable', v.string()),
    OFFERED,
  ),
});

export const itemsSchema = v.record(
  item,
  v.strictObject({
    description: field('What follows "There is", such as "a tin lamp".', v.string(), SHOWN),
    aliases: field('Other names that it answers to.', v.array(v.string())),
    text: field('What "examine" and "read" say.', v.string()),
    carried: field('Whether the player starts with it.', v.boolean(), OFFERED),
    fixed: field('Makes it scenery or a person, which is neither listed nor taken.', v.boolean()),
    droppable: field('Whether it can be dropped.', v.boolean()),
    container: field('Whether things can be put in it.', v.boolean()),
    supporter: field('Whether things can be put on it.', v.boolean()),
    items: field('What is in it or on it at the start.', v.array(item), { label: 'Holds' }),
    open: field('Lets it be opened and closed, and says whether it starts open.', v.boolean(), {
      label: 'Opens',
      states: ['Starts closed', 'Starts open'],
    }),
    locked: field('Whether it starts locked.', v.boolean(), {
      label: 'Lock',
      states: ['Starts unlocked', 'Starts locked'],
    }),
    key: field('The item that locks and unlocks it.', item),
    wearable: field('Whether it can be worn.', v.boolean()),
    worn: field('Whether the player starts out wearing it.', v.boolean()),
    on: field('Gives it a switch, and says whether it starts on.', v.boolean(), {
      label: 'Switch',
      states: ['Starts off', 'Starts on'],
    }),
    light: field('Whether it lights dark places, while it is on if it has a switch.', v.boolean()),
    route: field(
      'Makes it a person who walks round these pages or places, one a turn.',
      v.array(name),
    ),
  }),
);

export const countersSchema = v.record(
  holding('variable', v.string()),
  v.strictObject({
    start: field('Its first value.', whole, SHOWN),
    min: field('The least that it can be.', whole, { label: 'At least' }),
    max: field('The most that it can be.', whole, { label: 'At most' }),
    show: field('Its name in the side panel, such as "Gold".', v.union([v.string(), v.boolean()]), {
      ...SHOWN,
      label: 'Shown as',
    }),
  }),
);

export const mapSchema = about(
  'Rows of names of places, north first. Neighbours get compass exits.',
  v.array(v.array(v.nullable(name))),
);

const layoutSchema = about(
  'Where each page or place is on the canvas, as [x, y]. Play takes no notice.',
  v.record(holding('link', v.string()), v.strictTuple([whole, whole])),
);

/** The parts of a story that are not vertices. */
export const SECTIONS = {
  $story: v.optional(settingsSchema),
  $items: v.optional(itemsSchema),
  $counters: v.optional(countersSchema),
  $map: v.optional(mapSchema),
  $layout: v.optional(layoutSchema),
};
