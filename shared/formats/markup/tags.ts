/** What an attribute holds. `to` is a room that a passage leads to, or that an object lies in. */
export type AttributeRole = 'name' | 'short' | 'verb' | 'to' | 'item' | 'description';

type AttributeRoles = Readonly<Record<string, AttributeRole>>;

const NAME = { name: 'name', id: 'name' } as const;
const VERB = { dir: 'verb', direction: 'verb', response: 'verb' } as const;
const DESTINATION = { room: 'to', destination: 'to', nextquestion: 'to', next: 'to' } as const;
const ROLES_BY_TAG = new Map<string, AttributeRoles>([
  ['room', { ...NAME, short: 'short', long: 'description', description: 'description' }],
  ['question', NAME],
  ['passage', { ...VERB, ...DESTINATION, key: 'item' }],
  ['answer', { ...VERB, ...DESTINATION }],
  ['object', { name: 'item', id: 'item', location: 'to', room: 'to', description: 'description' }],
  ['synonym', { word: 'verb', definition: 'description' }],
]);

export function roleOf(tag: string, attribute: string): AttributeRole | undefined {
  const [roles = {}, name] = [ROLES_BY_TAG.get(tag.toLowerCase()), attribute.toLowerCase()];
  return Object.hasOwn(roles, name) ? roles[name] : undefined;
}

export function attributesOf(tag: string): string {
  return Object.keys(ROLES_BY_TAG.get(tag) ?? {}).join(', ');
}
