import english from 'dictionary-en';
import { expect, it } from 'vitest';
import { Speller } from './speller';

const speller = new Speller(english.aff.toString(), english.dic.toString());
const split = (words: string) => words.split(/\s+/);

it('knows American and British spellings, curly apostrophes and accents', () => {
  const words =
    split(`color colour Colourful neighbour neighbourhood favourite odour armoured realise
    realised recognising organisation analyse cosy travelled traveller jewelled marvellous woollen
    centre centred metres theatre sombre sceptre manoeuvre defence anaemic grey greyish mouldy
    smouldering plough draughty sceptical practise skilful fulfil fulfilment jewellery whilst storeys
    catalogue enquiries towards amongst learnt didn’t keeper’s you’re o’clock café naïve`);
  expect(words.filter((word) => !speller.knows(word))).toEqual([]);
});

it('does not take common slips for British spellings', () => {
  const slips = split(`teh fourty untill aftre othre recieve seperate definately wierd surprize
    thier dosen’t occured beleive finaly begining sence tommorow`);
  expect(slips.filter((word) => speller.knows(word))).toEqual([]);
});

it.each([
  ['teh', 'the'],
  ['Lantren', 'Lantern'],
  ['seperate', 'separate'],
])('suggests for %s first of all %s', (slip, word) => {
  expect(speller.suggest(slip)[0]).toBe(word);
});
