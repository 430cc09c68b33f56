import { FORCED, type Action, type StoryUses, type Vertex } from './story';

export function usesOf(vertices: readonly Vertex[], anywhere: readonly Action[]): StoryUses {
  const uses = {
    passageVerbs: new Set<string>(),
    actionVerbs: new Set<string>(),
    itemVerbs: new Set<string>(),
    monsterNames: new Set<string>(),
    choices: false,
    dirt: false,
  };
  const noteAction = ({ verb, item }: Action): void => {
    uses.actionVerbs.add(verb);
    if (item !== null) uses.itemVerbs.add(verb);
  };

  anywhere.forEach(noteAction);
  for (const vertex of vertices) {
    for (const { verb } of vertex.adjacent) {
      if (verb === null) uses.choices = true;
      else if (verb !== FORCED) uses.passageVerbs.add(verb);
    }
    vertex.actions.forEach(noteAction);
    for (const { name } of vertex.monsters) uses.monsterNames.add(name);
    uses.dirt ||= vertex.dirty;
  }
  return uses;
}
