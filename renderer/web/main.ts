import { PLAIN_FORMATS } from '../../shared/formats/plain-formats';
import { start } from './start';

void start(PLAIN_FORMATS);
