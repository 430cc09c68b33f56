import { describe, expect, it } from 'vitest';
import { checkStory } from '../check/check-story';
import { Session } from '../play/session/session';
import { load, say, sessionOf } from './testing/stories';
import { directionOf } from '../util/text/prose';
import { optionsIn } from './options';

const labelsIn = (text) => optionsIn(text).map(({ letter, label }) => `${letter} ${label}`);

describe('options in other languages', () => {
  it.each([
    ['你要a)过桥，还是b)进树林？然后再说。', '过桥', '进树林'],
    ['你要（Ａ）过桥或者（Ｂ）进树林。', '过桥', '进树林'],
    ['ａ）橋を渡る、それともｂ）森に入る？', '橋を渡る', '森に入る'],
    ['a) 다리를 건넌다 또는 b) 숲으로 간다?', '다리를 건넌다', '숲으로 간다'],
    ['Ты хочешь а) перейти мост или б) войти в лес?', 'перейти мост', 'войти в лес'],
    ['Ты хочешь А) плыть, или В) идти?', 'плыть', 'идти'],
    ['Θέλεις α) να φύγεις ή β) να μείνεις;', 'να φύγεις', 'να μείνεις'],
    ['هل تريد أ) عبور الجسر، أم ب) دخول الغابة؟', 'عبور الجسر', 'دخول الغابة'],
    ['האם א) לחצות או ב) לחכות?', 'לחצות', 'לחכות'],
    ['¿Quieres a) cruzar o b) entrar?', 'cruzar', 'entrar'],
    ['¿Quieres a) ver u b) oír?', 'ver', 'oír'],
    ['Veux-tu a) partir ou bien b) rester ?', 'partir', 'rester'],
    ['Willst du a) gehen, oder willst du b) bleiben?', 'gehen', 'bleiben'],
    ['Wil je a) lopen of b) blijven?', 'lopen', 'blijven'],
    ['Tu veux a) le vase en or, b) partir ?', 'le vase en or', 'partir'],
    ['a) durch die Oder b) zum 3. Stock?', 'durch die Oder', 'zum 3. Stock'],
    ['میخواهی الف) بروی یا ب) بمانی؟', 'بروی', 'بمانی'],
    ['Vuoi a) andare oppure b) restare?', 'andare', 'restare'],
    [
      'Do you a) ask what it is made of b) roll in the hay?',
      'ask what it is made of',
      'roll in the hay',
    ],
  ])('are read from %s', (text, first, second) => {
    expect(labelsIn(text)).toEqual([`a ${first}`, `b ${second}`]);
  });

  it.each(['The angle (α) is small, unlike β).', '他吃了（维生素c）。', 'Привет) Как дела)'])(
    'are not found in %s',
    (text) => {
      expect(labelsIn(text)).toEqual([]);
    },
  );

  it.each([
    'START｜ 桥，林｜ 去 a）桥 b）林\n桥｜｜ 完。\n林|｜ 完。',
    'START| 桥、好的，走吧| 去 a）桥 b）林\n桥|| 完。\n好的，走吧|| 完。\n｜漢字《かんじ》と｜仮名《かな》',
    'START| جسر، غابة| أ) جسر ب) غابة\nجسر|| تم\nغابة|| تم',
  ])('have their links in %j', (text) => {
    const loaded = load(text);
    expect(checkStory(loaded)).toEqual([]);
    expect(loaded.story.byId.map(({ adjacent }) => adjacent.length)).toEqual([2, 0, 0]);
  });

  it.each(['б', 'Б)', 'b', '2', '٢', 'идти'])('are taken by typing %s', (line) => {
    const session = sessionOf('START| A, B| Ты хочешь а) плыть или б) идти?\nA|| .\nB|| .');
    expect(session.view().signs).toEqual({ a: 'а', b: 'б' });
    say(session, line);
    expect(session.view().at).toBe('B');
  });

  it.each(['cruzar o', 'Puente'])('are still known to a save that calls one %j', (label) => {
    const session = sessionOf(
      'START| PUENTE, B| ¿Quieres a) cruzar o b) entrar?\nPUENTE|| .\nB|| .',
    );
    say(session, 'a');
    const turns = JSON.parse(JSON.stringify(session.turns));
    turns[1].moves[0].label = label;
    expect(new Session(session.story, { resume: { seed: 0, turns } }).view().at).toBe('PUENTE');
  });

  it('run the way that most of their letters do', () => {
    expect(['a) عبور الجسر', 'Say שלום to the porter', '42'].map(directionOf)).toEqual([
      'rtl',
      'ltr',
      'ltr',
    ]);
  });
});
