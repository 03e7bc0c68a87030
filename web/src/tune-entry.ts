// graze-tune.js: the page's side of the tuning overlay. Players never download it.
import type { AttachOverlay } from './session/overlay-hook.ts';
import { TuningOverlay } from './tune/overlay.ts';

export const attachOverlay: AttachOverlay = (host) => new TuningOverlay(host);
