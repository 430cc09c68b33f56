import { TWEE_FORMAT } from './twee/read-twee';
import { TWINE_FORMAT } from './twine/read-twine';

/** The formats that come from Twine. An exported page has either these or the `PLAIN_FORMATS`. */
export const TWINE_FORMATS = { twee: TWEE_FORMAT, twine: TWINE_FORMAT };
