// The entry of an exported page for a Twine story. It is built with Harlowe and without.

import { TWEE_FORMAT as twee } from '../../shared/formats/twee/read-twee';
import { TWINE_FORMAT as twine } from '../../shared/formats/twine/read-twine';
import { start } from './start';

void start({ twee, twine });
