import type { LoadedStory } from '../../formats/load-story';
import { labelChoices, unmarkedLabel } from '../../story/labels';
import { findMarkers } from '../../story/markers';
import { lineFormatEdits } from './line-format-edits';

// The random test's own idea of a story and of each edit. It shares no code with the editor: a model
// is taken from the story as it is played, and an edit is a few lines that change the model in place.

const ANY = '(any)';
const WAYS_BACK = { north: 'south', east: 'west', up: 'down', in: 'out', southwest: 'northeast' };
const WORDS = ['mist', 'the old oak', 'café', 'row home', 'a "long" way', 'été 🌲'];

const OWN_SETTINGS = ['cover', 'look', 'show', 'inventory'];

export function modelOf({ story, draft }: LoadedStory) {
  const draftOf = new Map(draft.vertices.map((vertex) => [vertex.name, vertex]));
  const pages = story.byId.map((vertex) => {
    const { adjacent: written = [], text, actions, ...fields } = draftOf.get(vertex.name).fields;
    const places = [...written.keys()].filter((at) => String(written[at]).trim() !== '');
    const choices = labelChoices(vertex, true);
    const { source = '', staticLinks } = draftOf.get(vertex.name);
    const links = places.flatMap((place, index) => {
      // Where a computed link or a restart may lead depends on the rest of the story.
      const way = staticLinks?.ways[index];
      if (way?.isGuess || /^\(re(start|load):/.test(written[place].label)) return [];
      const isMacro = (way && !source.startsWith('[[', way.from)) || undefined;
      const { to, target, verb } = vertex.adjacent[index];
      const { label, link } = choices.find((choice) => choice.index === index) ?? {};
      const isOwn = link && (draft.twine || label !== unmarkedLabel(link, choices.length));
      const {
        if: condition,
        do: effects,
        through,
      } = typeof written[place] === 'object' ? written[place] : {};
      const name = story.byId[to]?.name ?? target;
      return {
        place,
        to: name,
        verb,
        shown: label,
        label: isOwn ? label : ANY,
        condition,
        effects,
        through,
        isMacro,
      };
    });
    const leadsTo = (actions ?? []).map(({ to }) => to);
    return [
      vertex.name,
      { text: vertex.text, raw: source || (text ?? ''), links, leadsTo, fields },
    ];
  });
  return structuredClone({
    start: story.byId[story.start].name,
    title: draft.settings.title,
    everyTurn: draft.settings.everyTurn,
    own: Object.fromEntries(OWN_SETTINGS.map((key) => [key, draft.settings[key]])),
    items: Object.fromEntries(draft.items),
    map: story.map?.map((row) => row.map((cell) => cell?.name ?? null)),
    pages: Object.fromEntries(pages),
  });
}

/** Drops what an edit is free to decide from both models, so that they can be compared. */
export function comparable(actual, expected) {
  for (const [name, page] of Object.entries(expected.pages)) {
    const other = actual.pages[name] ?? { links: [] };
    if (page.text === ANY) other.text = ANY;
    for (const [at, link] of page.links.entries())
      // A label of the author's own may be the very one that play would have made up.
      if (other.links[at]) other.links[at].label = link.label === ANY ? ANY : other.links[at].shown;
    for (const each of [page, other]) {
      delete each.raw;
      for (const link of each.links) [link.place, link.shown] = [];
      if (page.text === ANY) delete each.fields?.details;
    }
  }
  return [actual, expected];
}

/** Notes that a page's links changed. Its lettered options, or a Twine passage's links, are in its text. */
function relink(page, isTwine) {
  const texts = [page.text, ...(page.fields.details ?? []).map(({ text }) => text)];
  if (isTwine || texts.some((text) => findMarkers(text).length > 0)) page.text = ANY;
}

const PICTURE_LINK = /\[\[\s*<img[^>]*>\s*(?:\||->).*?\]\]/g;

const linkTo = (to, verb = null) => ({ to, verb, label: ANY });
const blankPage = () => ({ text: '', links: [], leadsTo: [], fields: {} });

/**
 * Each kind of edit. It is given the model, a page `name` of it and a way to `pick`. It returns the
 * `edit`, the pages and sections that it `touches`, and how to `expect` it of the model, or nothing
 * if the story has no place for such an edit. `isRefused` says that it must be refused.
 */
export const EDIT_KINDS = {
  'add a linked page': ({ model, name, page, verb, isTwine }) => ({
    edit: { type: 'add-page', from: { page: name, verb }, at: { x: 30, y: -70 } },
    touches: [name, '$layout'],
    expect: ({ page: added }) => {
      if (added in model.pages) throw new Error(`${added} was taken.`);
      model.pages[added] = blankPage();
      page.links.push(linkTo(added, verb));
      if (verb) model.pages[added].links.push(linkTo(name, WAYS_BACK[verb]));
      relink(page, isTwine);
    },
  }),
  duplicate: ({ model, name, page }) => ({
    edit: { type: 'add-page', copyOf: name },
    touches: [],
    expect: ({ page: added }) => (model.pages[added] = structuredClone(page)),
  }),
  'add a cell': ({ model, pick }) => {
    if (!model.map) return undefined;
    const { map } = model;
    const [row, column] = pick([
      [-1, 0],
      [0, -1],
      [map.length, 0],
      [0, map[0].length],
    ]);
    return {
      edit: { type: 'add-page', cell: { row, column } },
      touches: ['$map'],
      expect: ({ page: added }) => {
        model.pages[added] = blankPage();
        if (row !== 0)
          map.splice(
            Math.max(row, 0),
            0,
            map[0].map((_, x) => (x ? null : added)),
          );
        else map.forEach((cells, y) => cells.splice(Math.max(column, 0), 0, y ? null : added));
      },
    };
  },
  delete: ({ model, name, isTwine }) => {
    const linking = Object.keys(model.pages).filter((each) => {
      const { links, leadsTo } = model.pages[each];
      return links.some(({ to }) => to === name) || leadsTo.includes(name);
    });
    return {
      edit: { type: 'delete-pages', names: [name] },
      isRefused: name === model.start,
      touches: [name, ...linking, '$story', '$items', '$map', '$layout'],
      expect: () => {
        for (const page of linking.map((each) => model.pages[each])) {
          page.links = page.links.filter(({ to, isMacro }) => to !== name || isMacro);
          page.leadsTo = page.leadsTo.map((to) => (to === name ? undefined : to));
          relink(page, isTwine);
        }
        for (const rule of model.everyTurn ?? []) if (rule.to === name) delete rule.to;
        for (const item of Object.values(model.items)) {
          const route = item?.route?.filter((place) => place !== name);
          if (route) item.route = route.length > 0 ? route : undefined;
        }
        model.map &&= model.map.map((row) => row.map((cell) => (cell === name ? null : cell)));
        Reflect.deleteProperty(model.pages, name);
      },
    };
  },
  'add a link': ({ model, name, page, other, verb, isTwine }) => ({
    edit: { type: 'add-link', page: name, to: other, verb },
    touches: [name],
    expect: () => {
      model.pages[name].links.push(linkTo(other, verb));
      relink(page, isTwine);
    },
  }),
  'remove a link': ({ name, page, link, isTwine }) =>
    link && {
      edit: { type: 'remove-link', page: name, index: link.place },
      touches: [name],
      expect: () => {
        page.links.splice(page.links.indexOf(link), 1);
        relink(page, isTwine);
      },
    },
  'move a link': ({ name, page, link, pick, isTwine }) => {
    const onto = pick(page.links);
    return (
      link && {
        edit: { type: 'move-link', page: name, index: link.place, toIndex: onto.place },
        touches: [name],
        expect: () => {
          const to = page.links.indexOf(onto);
          page.links.splice(to, 0, ...page.links.splice(page.links.indexOf(link), 1));
          relink(page, isTwine);
        },
      }
    );
  },
  retarget: ({ name, page, link, other, isTwine }) =>
    link && {
      ...setting([name, 'adjacent', link.place, 'to'], other),
      expect: () => {
        // A link that is only a picture has no words, so it is known by where it leads.
        if (page.raw.match(PICTURE_LINK)?.some((each) => each.endsWith(`${link.shown}]]`)))
          link.label = ANY;
        link.to = other;
        if (isTwine) page.text = ANY;
      },
    },
  relabel: ({ name, page, link, words }) =>
    link?.verb === null && {
      ...setting([name, 'adjacent', link.place, 'label'], words),
      expect: () => ([link.label, page.text] = [words, ANY]),
    },
  'set a condition': ({ name, link, pick }) => {
    const condition = pick([undefined, 'has lamp']);
    return (
      link && {
        ...setting([name, 'adjacent', link.place, 'if'], condition),
        expect: () => (link.condition = condition),
      }
    );
  },
  'type a word': ({ name, page, words }) => ({
    ...setting([name, 'text'], `${words} ${page.raw.trimStart()}`.trim()),
    mostChanged: words.length + 20,
    expect: () => (page.text = `${words} ${page.text}`.trim()),
  }),
  'type in the markup': ({ name, page, words, isTwine }) =>
    isTwine && {
      ...setting([name, 'source'], `${page.raw}\n:: ${words}\n\n`),
      mostChanged: words.length + 10,
      expect: () => (page.text = ANY),
    },
  'write a text': ({ name, page, words }) => ({
    ...setting([name, 'text'], `Here is ${words}.\n\nAnd \\ more.`),
    expect: () => {
      page.text = `Here is ${words}.\n\nAnd \\ more.`;
      for (const link of page.links) link.label = ANY;
    },
  }),
  'set a field': ({ name, page, pick, words }) => {
    const [key, value] = pick([
      ['ending', pick(['win', undefined])],
      ['short', pick([words, undefined])],
      ['do', pick([['set lit', 'gold += 1'], [{ if: 'lit', say: words, do: [{}] }], undefined])],
      ['monster', pick([{ name: words, hp: 3, damage: [1, 2] }, undefined])],
    ]);
    return { ...setting([name, key], value), expect: () => (page.fields[key] = value) };
  },
  'set the title': ({ model, words }) => ({
    ...setting(['$story', 'title'], words),
    expect: () => (model.title = words),
  }),
  'mark an ending': ({ name, page, pick }) => {
    const value = pick(['win', 'lose', undefined]);
    return { ...setting([name, 'ending'], value), expect: () => (page.fields.ending = value) };
  },
  'set the look, or what is shown': ({ model, pick, words, isTwine }) => {
    const [key, inner, value] = pick(
      [
        ['cover', null, pick([`[[${words}]].png`, undefined])],
        ['look', null, pick([{ font: 'mono', hide: ['map', 'undo'] }, undefined])],
        ['look', pick(['background', 'text']), pick(['#123', 'white'])],
        ['show', pick(['$key', '$gold']), words],
        ['inventory', null, pick(['$bag', undefined])],
      ].slice(0, isTwine ? undefined : 3),
    );
    return {
      ...setting(['$story', key, inner].filter(Boolean), value),
      expect: () => (model.own[key] = inner ? { ...model.own[key], [inner]: value } : value),
    };
  },
  'set the start': ({ model, name }) => ({
    ...setting(['$story', 'start'], name),
    expect: () => (model.start = name),
  }),
  'set an item': ({ model, pick, words }) => {
    const [item, value] = [pick(['lantern', 'old coin']), pick([{ text: words }, undefined])];
    return { ...setting(['$items', item], value), expect: () => (model.items[item] = value) };
  },
  'set a field of a thing': ({ model, name, other, pick }) => {
    const flag = pick([
      'container',
      'supporter',
      'open',
      'locked',
      'wearable',
      'worn',
      'on',
      'light',
    ]);
    const [key, value] = pick([
      [flag, pick([true, false])],
      ['items', ['lantern']],
      ['key', 'old coin'],
      ['route', [name, other]],
    ]);
    const item = pick(['crate', 'iron gate']);
    return {
      ...setting(['$items', item, key], value),
      expect: () => (model.items[item] = { ...model.items[item], [key]: value }),
    };
  },
  'set a door': ({ name, link, pick }) => {
    const door = pick([undefined, 'iron gate']);
    return (
      link && {
        ...setting([name, 'adjacent', link.place, 'through'], door),
        expect: () => (link.through = door),
      }
    );
  },
  'add a turn rule': ({ model, name, words }) => {
    const rule = { if: 'crate is open', do: [{ say: words, do: ['close crate'] }], to: name };
    const { everyTurn = [] } = model;
    return {
      ...setting(['$story', 'everyTurn', everyTurn.length], rule),
      expect: () => (model.everyTurn = [...everyTurn, rule]),
    };
  },
  'move a page': ({ name, pick }) => ({
    edit: { type: 'move-pages', positions: { [name]: { x: pick([0, 250]), y: pick([-40, 900]) } } },
    touches: [name, '$layout'],
    expect: () => undefined,
  }),
};

const setting = (path, value) => ({ edit: { type: 'set-field', path, value }, touches: [path[0]] });

/** A random edit of one of these kinds, with the model that it is to change. */
export function randomEdit(loaded: LoadedStory, kinds: readonly string[], pick) {
  const model = modelOf(loaded);
  const [name, other] = [pick(Object.keys(model.pages)), pick(Object.keys(model.pages))];
  const page = model.pages[name];
  const taken = loaded.story.vertices.get(name).adjacent.map(({ verb }) => verb);
  const free = Object.keys(WAYS_BACK).filter((way) => !taken.includes(way));
  const verb = loaded.story.controls === 'choices' ? undefined : pick(free);
  const isTwine = loaded.draft.twine !== undefined;
  const kind = pick(kinds);
  // Given no verb, the editor chooses a direction, which the model cannot foresee.
  if (free.length === 0 && kind.startsWith('add a link')) return randomEdit(loaded, kinds, pick);
  const given = { model, name, other, page, verb, pick, isTwine };
  const made = { ...EDIT_KINDS, ...lineFormatEdits(EDIT_KINDS) }[kind]({
    ...given,
    link: pick(page.links),
    words: pick(WORDS),
  });
  return made ? { ...made, kind, model } : randomEdit(loaded, kinds, pick);
}
