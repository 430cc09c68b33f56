import { COMPILED_FORMATS } from '../../shared/formats/compiled-formats';
import { start } from './start';

void start(COMPILED_FORMATS);
