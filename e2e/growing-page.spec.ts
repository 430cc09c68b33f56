import { expect, test } from './testing/app';

const DIG = `:: StoryData
{ "format": "Harlowe", "start": "Field" }
:: Field
The field is bare. (link-repeat: "Dig")[(set: $n to it + 1) You dig hole $n.] Then you may [[go home]].
:: go home
The end.`;

test('a page that grows tells only what is new, and resumes as it was', async ({
  launch,
  write,
}) => {
  const first = await launch(write('dig.twee', DIG));
  await first.type(Array(99).fill('a').join(' then '), 'a', 'a');
  await first.turn(() => first.transcript.getByRole('link', { name: 'Dig' }).click());
  await expect(first.lastTurn).toContainText('Dig … You dig hole 102. Then you may go home.');
  const shown = await first.lastTurn.innerText();
  await first.close();

  const app = await launch();
  await expect(app.lastTurn).toHaveText(shown, { useInnerText: true });
  await app.type('look');
  await expect(app.lastTurn).toContainText(/hole 1\. .* hole 50\. .* hole 102\./);
});
