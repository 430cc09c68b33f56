import { escapeUTF8 } from 'entities';

/** One story as Twine writes it into a page or an archive, each passage on a line of its own. */
export function storyData(name: string, passages: Record<string, string>, format = 'Harlowe') {
  const elements = Object.entries(passages).map(
    ([passage, body], at) =>
      `\n<tw-passagedata pid="${at + 1}" name="${escapeUTF8(passage)}" tags="" position="10,${at}0">${escapeUTF8(body)}</tw-passagedata>`,
  );
  return `<tw-storydata name="${escapeUTF8(name)}" startnode="1" format="${format}" format-version="3.3.9" hidden><style role="stylesheet">body { display: none }</style><script role="script"></script>${elements.join('')}</tw-storydata>`;
}

/** As in a real page, the runtime's script speaks of the story's element too. */
export const published = (...data: Parameters<typeof storyData>) =>
  `<!DOCTYPE html>\n<html><head><title>Page</title></head><body><tw-story>Loading</tw-story>${storyData(...data)}
<script>document.title = 'ran'; find('<tw-storydata name="Decoy"><tw-passagedata name="X">x</tw-passagedata></tw-storydata>')</script></body></html>`;
