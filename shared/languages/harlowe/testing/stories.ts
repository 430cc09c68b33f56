import { reportOn } from '../../../check/report/report';
import { Session } from '../../../play/session/session';
import { load } from '../../../story/testing/stories';

const HEADING = ':: StoryData\n{ "format": "Harlowe" }\n';

/** Passages by name. A name may be followed by tags, as in a Twee header. */
function tweeOf(passages) {
  const all = typeof passages === 'string' ? { Start: passages } : passages;
  return (
    HEADING +
    Object.entries(all)
      .map(([name, body]) => `:: ${name}\n${body}`)
      .join('\n')
  );
}

export const storyOf = (passages) => load(tweeOf(passages), 'test.twee').story;
export const play = (passages, options?) => new Session(storyOf(passages), options);
export const check = (passages, options?) => reportOn(load(tweeOf(passages), 'test.twee'), options);
export const labelsIn = (session) => session.view().choices.map(({ label }) => label);
