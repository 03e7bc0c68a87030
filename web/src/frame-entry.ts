// The script of the playground's sandboxed frame. It holds all of Graze, as that frame may fetch nothing.
import * as graze from './index.ts';
import { awaitProject } from './playground/frame.ts';

awaitProject({ ...graze });
