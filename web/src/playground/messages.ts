// What the playground and its sandboxed frame say to each other, over a port. The frame is not to be believed.
import type { Problem } from '../dev/problem.ts';
import type { WasmName } from '../loading/locate.ts';
import type { Project } from './project.ts';

/** The first message, which brings the port. The frame may fetch nothing itself. */
export interface Start {
  wasm: Record<WasmName, Uint8Array<ArrayBuffer>>;
}

export type ToFrame = Project;

/** It says `alive` twice a second, unless it is stuck. */
export type FromFrame =
  { is: 'alive' } | { is: 'started' } | { is: 'problem'; problem: Problem } | { is: 'tuning'; text: string };
