import type { Scheme } from './scheme';

const PICTURES = ['*.png', '*.jpg', '*.jpeg', '*.gif', '*.webp', '*.bmp', '*.heic', '*.tif*'];

/** A scheme for each of the three assignments, by the name that `check --scheme` takes. */
export const BUNDLED_SCHEMES = {
  'choice-story': {
    wayforkScheme: 1,
    title: 'Choice story',
    files: [
      { label: 'The story as text', names: ['story.txt'], format: 'pipe', points: 0.5 },
      { label: 'The story as JSON', names: ['story.json'], format: 'json', points: 0.5 },
      { label: 'The Python file', names: ['adventure.py', '*.py'], points: 0.5 },
      { label: 'A screenshot', names: [...PICTURES, '*screen*shot*'], points: 0.5 },
    ],
    rules: [
      { rule: 'start', points: 0.5 },
      { rule: 'twelve-vertices', number: 12, points: 1 },
      { rule: 'three-links', number: 3, points: 0.5 },
      { rule: 'two-links', number: 3, points: 0.5 },
      { rule: 'options', points: 0.5 },
      { rule: 'option-order', points: 0.5 },
      { rule: 'loads', points: 1 },
      { rule: 'copies', points: 0.5 },
      // The bonus is mostly its parser, which only the teacher can judge.
      { rule: 'broom', points: 0 },
      { rule: 'dirty', points: 0 },
      { rule: 'program', points: 3 },
    ],
  },
  'room-adventure': {
    wayforkScheme: 1,
    title: 'Room adventure',
    files: [
      { label: 'The rooms file', names: ['*Rooms.txt'], format: 'rooms', points: 1 },
      { label: 'The Python file', names: ['*.py'], points: 1 },
    ],
    rules: [
      { rule: 'no-errors', points: 1 },
      { rule: 'items', number: 1, points: 1 },
      { rule: 'program', points: 6 },
    ],
  },
  'monster-map': {
    wayforkScheme: 1,
    title: 'Monster map',
    files: [{ label: 'The game', names: ['*.json'], format: 'json', points: 1 }],
    rules: [
      { rule: 'no-errors', points: 1 },
      { rule: 'map', points: 1 },
      { rule: 'monsters', number: 2, points: 2 },
      { rule: 'potions', points: 1 },
      { rule: 'level-up', points: 2 },
      { rule: 'ending', points: 2 },
    ],
  },
} satisfies Record<string, Scheme>;

export const DEFAULT_SCHEME: Scheme = BUNDLED_SCHEMES['choice-story'];

/** Finds a scheme by a name that came from outside. */
export const BUNDLED: ReadonlyMap<string, Scheme> = new Map(Object.entries(BUNDLED_SCHEMES));
