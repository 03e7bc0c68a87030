// Tells a screen reader which of the game's buttons has the focus.
import type { Core } from '../wasm/core.ts';
import type { Canvas } from './backend.ts';

/** What is inside a canvas is read out, but never shown. Returns a function that takes it away again. */
export function announceFocus(core: Core, canvas: Canvas): () => void {
  const status = 'style' in canvas ? canvas.appendChild(canvas.ownerDocument.createElement('span')) : undefined;
  status?.setAttribute('aria-live', 'assertive');
  core.provide({ nameFocus: (name, size) => status && (status.textContent = core.text(name, size)) });
  return () => status?.remove();
}
