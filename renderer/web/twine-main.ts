import { TWINE_FORMATS } from '../../shared/formats/twine-formats';
import { start } from './start';

void start(TWINE_FORMATS);
