const DAY = '(set: $n to it + 1)';
const DIG = `${DAY}You dig hole $n. `;

/** Stories whose state or page grows each time that the first choice is taken. */
const PASSAGES = {
  'an array': `(set: $log to it + (a: "You fed the hens and swept the yard."))Day (print: $log's length). [[A]]`,
  'a text': `(set: $text to it + "You fed the hens. ")${DAY}Day $n. [[A]]`,
  'a datamap': `${DAY}(set: $map's ("day " + (str: $n)) to $n)(if: $map contains "day 7")[A week.] [[A]]`,
  'the history': `${DAY}Turn $n. (if: (history:) contains "End")[Again.] (count: (history:), "B") [[B]]`,
  'a filtered history': `(if: (visited: where its tags contains "out"))[Muddy.] (print: (history: where its name is "B")'s length) [[B]]`,
  'a page, by link-repeat': `(link-repeat: "Dig")[${DIG}] [[End]]`,
  'a page, by append': `(link-repeat: "Dig")[(append: ?log)[${DAY}You dig //hole $n//.\n\n]] [[End]]\n|log>[]`,
};

export const GROWING_STORIES = Object.entries(PASSAGES).map(([what, body]) => ({
  what,
  twee: `:: StoryData\n{ "format": "Harlowe", "start": "A" }
:: Setup [startup]\n(set: $log to (a:), $text to "", $map to (dm:))
:: A\n${body}
:: B [out]\nThe barn. (link-goto: "Back", (history:)'s last)
:: End\nEnd.`,
}));
