// The random test's edits that pipe text and rooms hold in a way of their own. See `EDIT_KINDS`.

const ANY = '(any)';
const setting = (path, value) => ({ edit: { type: 'set-field', path, value }, touches: [path[0]] });

/** Takes an object out of the room that it lies in. */
function lift(model, item) {
  for (const { fields } of Object.values(model.pages)) {
    fields.items = fields.items?.filter((each) => each !== item);
    if (fields.items?.length === 0) fields.items = undefined;
  }
}

export const lineFormatEdits = (usual) => ({
  'write paragraphs, or one line': ({ name, page, words }) => ({
    ...setting([name, 'text'], `Here is ${words}.\n\nAnd \\ more.`),
    expect: ({ message }) => {
      page.text = `Here is ${words}.${/line break/.test(message) ? ' ' : '\n\n'}And \\ more.`;
      for (const link of page.links) link.label = ANY;
    },
  }),
  'rename to START': ({ model, name }) => ({
    ...setting(['$story', 'start'], name),
    touches: Object.keys(model.pages),
    expect: ({ message }) => {
      const [, spare] = /old start is "(.*)"/.exec(message) ?? [];
      const renamed = (each) => (each === name ? 'START' : (each === model.start && spare) || each);
      const pages = Object.entries(model.pages);
      for (const link of pages.flatMap(([, { links }]) => links)) link.to = renamed(link.to);
      model.pages = Object.fromEntries(pages.map(([each, page]) => [renamed(each), page]));
      model.start = 'START';
    },
  }),
  'set a field that is not held': ({ name, pick }) => ({
    ...setting([name, pick(['dark', 'dirty'])], true),
    isRefused: true,
  }),
  'duplicate a room': (given) => {
    const made = usual.duplicate(given);
    return { ...made, expect: (outcome) => (made.expect(outcome).fields.items = undefined) };
  },
  'delete a room': (given) => {
    const made = usual.delete(given);
    const expect = () => {
      for (const item of given.page.fields.items ?? []) given.model.items[item] = undefined;
      made.expect();
    };
    return { ...made, expect };
  },
  'move a room to the top': (given) => ({
    ...usual['set the start'](given),
    touches: ['$story', ...Object.keys(given.model.pages)],
  }),
  'title a room': ({ name, page, words }) =>
    page.text !== (page.fields.short ?? '') && {
      ...setting([name, 'short'], `By ${words}`),
      expect: () => (page.fields.short = `By ${words}`),
    },
  'set a key': ({ name, link, pick }) => {
    const condition = pick([undefined, 'has LAMP']);
    return (
      link && {
        ...setting([name, 'adjacent', link.place, 'if'], condition),
        expect: () => (link.condition = condition),
      }
    );
  },
  'change a verb': ({ name, link, pick }) => {
    const verb = pick(['climb', 'west', 'forced', '*']);
    return (
      link && {
        ...setting([name, 'adjacent', link.place, 'verb'], verb),
        expect: () => (link.verb = verb),
      }
    );
  },
  'put an object here': ({ model, name, page, pick }) => {
    const item = pick(['BELL', 'COIN', ...Object.keys(model.items)]);
    return (
      !page.fields.items && {
        ...setting([name, 'items'], [item]),
        expect: () => {
          lift(model, item);
          page.fields.items = [item];
          model.items[item] = {
            description: model.items[item]?.description ?? `a ${item.toLowerCase()}`,
          };
        },
      }
    );
  },
  'describe or remove an object': ({ model, pick, words }) => {
    const [item, isKept] = [pick(Object.keys(model.items)), pick([true, false])];
    return (
      item && {
        ...setting(
          ['$items', item],
          isKept ? { ...model.items[item], description: words } : undefined,
        ),
        expect: () =>
          isKept
            ? (model.items[item].description = words)
            : (lift(model, item), (model.items[item] = undefined)),
      }
    );
  },
});

/** Layouts that the bundled stories do not have. */
export const ODD_PIPE = [
  '# Lane\n=====\n  START |INN,Hill, top,| The lane forks\n  by an oak.\n\n  (a) Drink\n  (b) Climb\n\nhalf | a line\n  Hill, top|inn|Wind\u00a0blows.\n  INN||\nWarm.',
  'START｜山，海｜你要 a) 上山 还是 b) 下海？\n山｜｜很高。\n海｜山｜很深。\n',
].map((main) => ({ file: 'tale.txt', texts: { main } }));

export const ODD_ROOMS = [
  'The Mill\n========\n\nYard\nIn the yard\nMud lies everywhere, and the wheel has stopped turning\nfor good.\n---\nnorth: Old mill/LAMP\nin: old mill\nOld mill\nIn the mill\nDust.\n---\nout: Yard\nup: Loft\n\nLoft\n-\nBats.\n---',
  '01\n\nYard\n\nMud.\n\n-----\n\nNORTH\t02\n\n02\n\nMill\n\nDust.\n\n-----\n\nSOUTH\t01\n\nUP\t0\n',
].map((main) => ({ file: 'MillRooms.txt', texts: { main, objects: 'LAMP\na tin lamp\nPLAYER' } }));
