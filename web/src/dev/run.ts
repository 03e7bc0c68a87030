// A game's run, on its way from one version of the game to the next. See cpp/src/host/tune/reload.cpp.
import type { MusicPlace } from '../page/audio.ts';
import type { OverlayState } from '../session/overlay-hook.ts';
import type { Session } from '../session/session.ts';

/** Plain data, so that it can wait in the browser's storage while a page loads. */
export interface Run {
  timeline: Uint8Array;
  firstStore: Uint8Array;
  overlay?: OverlayState;
  music?: MusicPlace;
  running: boolean;
  check: boolean;
  volumes: [all: number, music: number, effects: number, muted: boolean];
}

export interface Takeover {
  ranAgain: boolean;
  remarks: string[];
}

export function handOver(session: Session, firstStore: Uint8Array): Run {
  const { core, overlay, page, running, check } = session;
  session.match?.leave();
  return {
    timeline: core.call('handOver'),
    firstStore,
    overlay: overlay?.handOver(),
    music: page?.audio?.musicPlace,
    running,
    check,
    volumes: [core.call('volume'), core.call('musicVolume'), core.call('effectsVolume'), core.call('muted')],
  };
}

export function takeOver(session: Session, run: Run, runsAgain: boolean): Takeover {
  const { core, overlay, page } = session;
  const taken = core.call<Takeover>('takeOver', run.timeline, runsAgain);
  if (run.overlay) overlay?.takeOver(run.overlay, taken.ranAgain);
  (['setVolume', 'setMusicVolume', 'setEffectsVolume', 'setMuted'] as const).forEach((name, i) =>
    core.call(name, run.volumes[i]),
  );
  session.check = run.check;
  session.restored = true;
  page?.update(false);
  if (page?.audio && run.music) page.audio.musicPlace = run.music;
  return taken;
}
