// The script of the site's playground.
import { openPlayground } from './playground/page.ts';

openPlayground();
