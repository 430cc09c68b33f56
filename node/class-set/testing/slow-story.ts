/** Three dials that only turn by two, and an ending that needs an odd total. Every setting is searched. */
export function slowStory(max: number): string {
  const names = ['x', 'y', 'z'];
  const turns = names.map((name) => ({ to: 'START', do: [`${name} += 2`] }));
  return JSON.stringify({
    $counters: Object.fromEntries(names.map((name) => [name, { min: 0, max }])),
    START: { text: 'Dials.', adjacent: [...turns, { to: 'ODD', if: 'x + y + z == 101' }, 'END'] },
    ODD: { text: 'Odd.', ending: 'lose' },
    END: { text: 'Out.', ending: 'win' },
  });
}
