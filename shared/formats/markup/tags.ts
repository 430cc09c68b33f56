/** What an attribute holds. `to` is a room that a passage leads to, or that an object lies in. */
export type AttributeRole = 'name' | 'short' | 'verb' | 'to' | 'item' | 'description';

const ROLES = new Map<string, AttributeRole>(
  (
    [
      ['room question', 'name id', 'name'],
      ['room', 'short', 'short'],
      ['room', 'long description', 'description'],
      ['passage answer', 'dir direction response', 'verb'],
      ['passage answer', 'room destination nextquestion next', 'to'],
      ['passage', 'key', 'item'],
      ['object', 'name id', 'item'],
      ['object', 'location room', 'to'],
      ['object', 'description', 'description'],
      ['synonym', 'word', 'verb'],
      ['synonym', 'definition', 'description'],
    ] as const
  ).flatMap(([tags, attributes, role]) =>
    tags
      .split(' ')
      .flatMap((tag) => attributes.split(' ').map((name) => [`${tag} ${name}`, role] as const)),
  ),
);

export function roleOf(tag: string, attribute: string): AttributeRole | undefined {
  return ROLES.get(`${tag} ${attribute}`.toLowerCase());
}

export function attributesOf(tag: string): string {
  return [...ROLES.keys()]
    .flatMap((key) => (key.startsWith(`${tag} `) ? key.slice(tag.length + 1) : []))
    .join(', ');
}
