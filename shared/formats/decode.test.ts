import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../util/limits';
import { diagnosticsOf, filesOf, open, problemsIn, vertexNamed, worldOf } from './testing/readers';
import { decodeBytes } from './decode';

const TEXT = 'The café’s “special” costs €3 — naïve?';
const SOURCES = {
  pipe: `START| CAFÉ| Hungry.\n\nCAFÉ| GONE| ${TEXT}\n`,
  json: `{\n"START": { "adjacent": ["CAFÉ"] },\n"CAFÉ": { "text": "${TEXT}", "adjacent": ["GONE"] }\n}`,
  rooms: `CAFÉ\n-\n${TEXT}\n-----\nOUT: GONE\n`,
};
const LINE_OF_FAULT = { pipe: 3, json: 3, rooms: 5 };
const ENCODINGS = [
  ...['utf-8', 'utf-16le', 'utf-16be'].flatMap((name) => [
    { name, addBOM: false },
    { name, addBOM: true },
  ]),
  { name: 'utf-32le', addBOM: true },
  { name: 'windows-1252', addBOM: false },
];
const latin1 = (text) => Buffer.from(text, 'latin1');

describe.each(Object.keys(SOURCES))('a %s story', (format) => {
  it.each(ENCODINGS)('is the same in $name, BOM $addBOM, with any line end', ({ name, addBOM }) => {
    const clean = open(filesOf(SOURCES[format])).story;
    expect(vertexNamed(clean, 'CAFÉ').text).toBe(TEXT);
    for (const lineEnd of ['\n', '\r\n', '\r', '\r\r\n']) {
      const bytes = iconv.encode(SOURCES[format].replaceAll('\n', lineEnd), name, { addBOM });
      expect(open(filesOf(bytes)).story).toEqual(clean);
      expect(problemsIn(filesOf(bytes))).toEqual([`${LINE_OF_FAULT[format]} missing-vertex`]);
    }
  });

  it.each([
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['zero-width spaces', (text) => text.replace('CAF', 'C\u200bAF')],
    ['a direction mark in a name', (text) => text.replace('CAF', '\u200eCAF')],
    ['trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
    ['a final Ctrl+Z', (text) => `${text}\x1a`],
    ['two byte order marks', (text) => `\ufeff\ufeff${text}`],
  ])('is the same with %s', (_, change) => {
    const source = SOURCES[format];
    expect(open(filesOf(change(source))).story).toEqual(open(filesOf(source)).story);
  });
});

describe('decoding', () => {
  const textsOf = (bytes) => open(filesOf(bytes)).story.byId.map(({ text }) => text);

  it.each([
    ['windows-1250', 'Stojíš před branou. Měsíc svítí a řeka teče.'],
    ['windows-1250', 'Żółty księżyc świeci nad łąką.'],
    ['windows-1251', 'Вы стоите у ворот. Куда пойдёте?'],
    ['gbk', '你走进一片黑暗的森林，听见远处有水声。'],
    ['shift_jis', '暗い森に入ると、遠くで水の音がする。'],
    ...['déjà vu', '£5', '“CAFÉ”', 'La città è buia.'].map((text) => ['windows-1252', text]),
    ['utf-8', 'One café'],
  ])('reads %s: %s', (encoding, text) => {
    const long = 'A long road. '.repeat(20_000).trim();
    // After a great deal of English, the detector takes any accent for a Western one.
    const late = ['windows-1252', 'utf-8'].includes(encoding) ? [[long, text]] : [];
    // It also takes Russian that is mixed with as much English for Western text.
    const between = encoding === 'windows-1251' ? '' : ' It is so.';
    const sources = [[text], ...late, [`${text}${between} `.repeat(5000).trim()]];
    for (const texts of sources) {
      const source = texts.map((each, at) => `${at === 0 ? 'START' : 'END'}|| ${each}`).join('\n');
      const bytes = iconv.encode(source, encoding);
      expect(textsOf(bytes)).toEqual(texts);
      expect(open(filesOf(bytes)).diagnostics).toEqual([]);
    }
  });

  it.each([
    ['windows-1251', 'Вы стоите у ворот старого замка и слышите, как шумит река.'],
    ['koi8-r', 'Вы стоите у ворот старого замка и слышите, как шумит река.'],
    ['windows-1253', 'Στέκεσαι μπροστά στην πύλη του κάστρου και ακούς το ποτάμι.'],
    ['windows-1254', 'Kalenin kapısının önünde duruyorsun ve ırmağın sesini duyuyorsun.'],
    ['windows-1255', 'אתה עומד לפני השער של הטירה ושומע את הנהר.'],
    ['windows-1256', 'أنت تقف أمام باب القلعة وتسمع صوت النهر في الليل.'],
    ['euc-kr', '당신은 성문 앞에 서서 강물이 흐르는 소리를 듣고 있다.'],
    ['big5', '你站在城堡的大門前，聽見遠處有河水的聲音。'],
    ['shift_jis', '暗い森に入ると、遠くで水の音がする。'],
    ['utf-16le', 'Вы стоите у ворот.'],
    ['utf-16be', 'Plain English.'],
  ])('reads %s as pipe text and JSON, and names it unless it is Unicode', (encoding, text) => {
    const pages = { START: { text, adjacent: ['THE_END'] }, THE_END: { text, adjacent: [] } };
    const sources = [`START| THE_END| ${text}\nTHE_END|| ${text}`, JSON.stringify(pages, null, 4)];
    for (const source of sources) {
      const bytes = iconv.encode(source, encoding);
      expect(textsOf(bytes)).toEqual([text, text]);
      const taken = open(filesOf(bytes)).encoding;
      if (encoding.startsWith('utf')) expect(taken).toBeUndefined();
      else expect(iconv.decode(bytes, taken)).toBe(source);
    }
  });

  it.each([
    [
      'windows-1250',
      'Stoisz w ciemnym lesie i słyszysz głosy. Dokąd pójdziesz? Nie ma już ścieżki.',
    ],
    ['windows-1251', 'Вы стоите в тёмном лесу и слышите голоса.'],
    ['windows-1252', 'You’re in the café.'],
    ['windows-1252', 'Estás en un bosque oscuro. ¿Adónde vas?'],
    ['windows-1253', 'Άνοιξες την πόρτα και βρίσκεσαι σε ένα σκοτεινό δάσος.'],
    ['windows-1254', 'Karanlık bir ormandasın. Şimdi ağaçların arasından ışık görünüyor.'],
    ['windows-1255', 'אתה עומד ביער חשוך ושומע קולות מרחוק.'],
    ['windows-1256', 'أنت تقف في غابة مظلمة وتسمع أصواتا من بعيد.'],
    ['big5', '你站在黑暗的森林裡，聽到遠處有聲音。'],
  ])('reads prose in %s among English macros and names', (encoding, text) => {
    const passage = (_, at) =>
      `:: Forest path ${at} {"position":"100,200"}\n(set: $health to it - 1)` +
      `(if: $inventory contains "the lantern")[${text} ${at}]\n[[Forest path ${at + 1}]]\n`;
    const source = Array.from({ length: 12 }, passage).join('\n');
    expect(decodeBytes(iconv.encode(source, encoding)).text).toBe(source);
  });

  it.each(['naïve', '£5', '…'])(
    'reads %s as the label of every link in an English story',
    (label) => {
      const source =
        `:: Hall\nYou are in a long hall with nothing to see.\n[[${label}->Hall]]\n`.repeat(30);
      expect(decodeBytes(iconv.encode(source, 'windows-1252')).text).toBe(source);
    },
  );

  it.each(['naïve', 'déjà vu', 'à la carte', '£5', 'mañana', 'Zoë', 'it’s'])(
    'reads %s in an English story, however late it comes',
    (word) => {
      for (const times of [1, 20_000]) {
        const road = 'You walk along the road to the inn, and knock at the door. '.repeat(times);
        const texts = [road.trim(), `The keeper looks at you and says ${word} with a smile.`];
        const source = `START| END| ${texts[0]}\nEND|| ${texts[1]}`;
        expect(textsOf(iconv.encode(source, 'windows-1252'))).toEqual(texts);
      }
    },
  );

  it.each(['utf-16le', 'utf-16be'])('reads unmarked %s that starts in another script', (name) => {
    for (const title of ['Повесть о старом замке и о реке', '城堡的故事和远处河水的声音城堡的故事'])
      expect(textsOf(iconv.encode(`${title}\nSTART|| ${title}`, name))).toEqual([title]);
  });

  it('takes valid UTF-8 as it is, even with a replacement sign in it', () => {
    expect(open(filesOf('START|| A \ufffd.'))).toMatchObject({
      diagnostics: [],
      encoding: undefined,
    });
  });

  it('believes a byte order mark, whatever follows it', () => {
    const bytes = Buffer.concat([Buffer.from('\ufeffSTART| B| né\n'), latin1('B|| déjà fiancé')]);
    expect(textsOf(bytes)[0]).toBe('né');
    expect(problemsIn(filesOf(bytes))).toEqual(['2 unreadable-bytes']);
  });

  it('reads a few Czech words among the punctuation of JSON', () => {
    const texts = ['Stojíš před branou.', 'Dveře jsou zamčené.', 'Našel jsi klíč.'];
    const pages = texts.map((text, at) => [at ? `P${at}` : 'START', { text, adjacent: ['START'] }]);
    const source = JSON.stringify(Object.fromEntries(pages), null, 2);
    expect(textsOf(iconv.encode(source, 'windows-1250'))).toEqual(texts);
  });

  it('reads the rest of a UTF-8 file that has a damaged byte, and names its line', () => {
    const bytes = Buffer.concat([Buffer.from('START| B| Привет\r\nB|| мир'), latin1('\xd0')]);
    expect(textsOf(bytes)).toEqual(['Привет', 'мир\ufffd']);
    expect(problemsIn(filesOf(bytes))).toEqual(['2 unreadable-bytes']);
  });

  it('names the odd line out of a UTF-8 file, or else the encoding that it took', () => {
    const mixed = (first, second) =>
      filesOf(Buffer.concat([Buffer.from(`START| B| ${first}\n`), latin1(`B|| ${second}`)]));
    expect(problemsIn(mixed('déjà', 'fiancé'))).toEqual(['2 unreadable-bytes']);
    expect(open(mixed('né', 'déjà fiancé')).encoding).toBe('windows-1252');
  });

  it("warns of bytes in a world's other files", () => {
    const bytes = Buffer.concat([Buffer.from('KEY\nà clé\n'), latin1('Hut\xff')]);
    const files = { ...worldOf('Hut\n-\nWarm.\n-----\nOUT: EXIT'), objects: { name: 'o', bytes } };
    expect(diagnosticsOf(files)[0]).toMatchObject({ code: 'unreadable-bytes', file: 'o', line: 2 });
  });

  it('does not take a stray zero for UTF-16', () => {
    const road = 'The road is long. '.repeat(5).trim();
    expect(textsOf('START|| A\0 café.')).toEqual(['A␀ café.']);
    expect(textsOf(latin1(`START|| A\0 café. ${road}`))).toEqual([`A␀ café. ${road}`]);
  });

  it('does not count a page break as a line', () => {
    expect(problemsIn(filesOf('START| B| x\n\f\nB| C| y'))).toEqual(['3 missing-vertex']);
  });

  it('shows escape codes in place of obeying them', () => {
    const { story } = open(filesOf('START|| \x1b[2J\x07\u009b31m <b>bold</b>'));
    expect(story.byId[0].text).toBe('␛[2J␇\ufffd31m <b>bold</b>');
  });

  it('leaves no escape code in any string that JSON spells one into', () => {
    const e = '\x1b[31m\r\b\x9b';
    const loaded = open(
      filesOf({
        $story: { title: e, author: e, synonyms: { [e]: e }, [e]: 1 },
        $items: { [e]: { description: e, aliases: [e] } },
        [`$${e}`]: 1,
        [e]: {
          text: e,
          short: e,
          monster: { name: e },
          adjacent: [`x${e}`, { to: e, label: e, verb: e, if: `${e} (`, do: [`give ${e}`] }],
          actions: [{ verb: e, say: e }],
        },
      }),
    );
    const all = JSON.stringify([loaded.story, loaded.diagnostics], (_, value) =>
      value instanceof Map || value instanceof Set ? [...value] : value,
    );
    expect(all).toContain('␛[31m');
    expect(all).not.toMatch(/\\u00|\\[rb]|\x9b/);
  });
});

describe('a file that is not a story', () => {
  const noise = Uint8Array.from({ length: 4000 }, (_, at) => (at * at * 31 + at * 7) % 251);

  it.each([
    ['empty', '', 'empty-file', 'empty'],
    ['blank', '\ufeff \r\n\t\n', 'empty-file', 'empty'],
    ['only a UTF-16 mark', latin1('\xff\xfe'), 'empty-file', 'empty'],
    ['old Word', latin1('\xd0\xcf\x11\xe0\xa1\xb1START||x'), 'not-plain-text', 'Word'],
    ['new Word', latin1('PK\x03\x04..word/document.xml'), 'not-plain-text', 'a Word'],
    ['OpenDocument', latin1('PK\x03\x04vnd.oasis.opendocument'), 'not-plain-text', 'OpenDocument'],
    ['a zip', latin1('PK\x03\x04story.txt'), 'not-plain-text', 'Unzip'],
    ['RTF', '{\\rtf1\\ansi START|| The end.}', 'not-plain-text', 'RTF'],
    ['a PDF', '%PDF-1.7\nSTART||x', 'not-plain-text', 'PDF'],
    ['a saved page', '\n<!DOCTYPE html>\n<script>a || b</script>', 'not-plain-text', 'web page'],
    ['a picture', latin1('\x89PNG\r\n'), 'not-plain-text', 'binary'],
    ['noise', noise, 'not-plain-text', 'binary'],
    [
      'bytes that pass for UTF-32',
      latin1('\0\x01\x02\x03\0\x05\x04\0'),
      'not-plain-text',
      'binary',
    ],
    ['zeros', new Uint8Array(500), 'not-plain-text', 'binary'],
    ['too large', new Uint8Array(LIMITS.fileBytes + 1), 'file-too-large', '64 MB'],
    ['prose', 'Dear diary,\nnothing happened.', 'no-story', 'START|'],
    ['a JSON list', '[1, 2]', 'no-story', 'It is JSON'],
    ['other JSON', '{ "name": "x", "scripts": { "a": "b | c | d" } }', 'no-story', 'It is JSON'],
  ])('is named when it is %s', (_, source, code, words) => {
    expect(diagnosticsOf(filesOf(source))).toMatchObject([
      { code, file: 'test.story', message: expect.stringContaining(words) },
    ]);
  });
});
