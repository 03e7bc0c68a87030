// Which part of the world is in view.
import type { Core } from '../wasm/core';
import type { CameraTween } from './animation';
import type { Surface } from './asset-handles';
import { frozen, refuseStrayWrites } from './guards';
import type { Shader } from './shader';
import type { Sprite } from './sprite';
import type { Point, Rect } from './types';

export interface FollowOptions {
  /** The size of a rectangle, in the middle of the view, in which the sprite moves without moving the camera. */
  deadZoneX?: number;
  deadZoneY?: number;
  /** From 0 to 1: the part of its lag that the camera keeps each step. */
  smoothing?: number;
  /** From the sprite to the point that is followed. */
  offsetX?: number;
  offsetY?: number;
}

export class Camera {
  readonly #core: Core;
  readonly #index: number;

  /** @internal */
  constructor(core: Core, index: number) {
    this.#core = core;
    this.#index = index;
  }

  /** The point of the world in the middle of the view. */
  get x(): number {
    return this.#core.exports.camera_x(this.#index);
  }
  set x(x: number) {
    this.#core.call('setCameraX', this.#index, x);
  }

  get y(): number {
    return this.#core.exports.camera_y(this.#index);
  }
  set y(y: number) {
    this.#core.call('setCameraY', this.#index, y);
  }

  get zoom(): number {
    return this.#core.exports.camera_zoom(this.#index);
  }
  set zoom(zoom: number) {
    this.#core.call('setZoom', this.#index, zoom);
  }

  /** The view is kept within these. */
  get bounds(): Readonly<Rect> | null {
    return frozen(this.#core.call('cameraBounds', this.#index));
  }
  set bounds(bounds: Rect | null) {
    this.#core.call('setCameraBounds', this.#index, bounds);
  }

  /** The part of the view that it is shown in. Without one, the first camera fills the view, and the others are off. */
  get viewport(): Readonly<Rect> | null {
    return frozen(this.#core.call('cameraViewport', this.#index));
  }
  set viewport(viewport: Rect | null) {
    this.#core.call('setCameraViewport', this.#index, viewport);
  }

  /** It draws into this in place of a viewport. The first camera takes none. */
  get surface(): Surface | null {
    return this.#core.call('cameraSurface', this.#index);
  }
  set surface(surface: Surface | null) {
    this.#core.call('setCameraSurface', this.#index, surface);
  }

  /** The first camera's acts on the whole view. */
  get shader(): Shader | null {
    return this.#core.call('cameraShader', this.#index);
  }
  set shader(shader: Shader | null) {
    this.#core.call('setCameraShader', this.#index, shader);
  }

  /** Following waits while `x` or `y` is moved. */
  tween(tween: CameraTween): void {
    this.#core.call('tweenCamera', this.#index, tween);
  }

  stopTweens(): void {
    this.#core.call('stopCameraTweens', this.#index);
  }

  /** Jumps to the sprite, unless it is followed already, and keeps up with it. Null stops following. */
  follow(sprite: Sprite | null, options?: FollowOptions): void {
    this.#core.call('follow', this.#index, sprite, options);
  }

  /** For 15 steps unless told. Only the picture shakes, and not for people who ask for reduced motion. */
  shake(pixels: number, steps?: number): void {
    this.#core.call('shake', this.#index, pixels, steps);
  }

  toWorld(screenX: number, screenY: number): Point {
    return this.#core.call('toWorld', this.#index, screenX, screenY);
  }

  toScreen(x: number, y: number): Point {
    return this.#core.call('toScreen', this.#index, x, y);
  }
}

refuseStrayWrites(Camera, 'the camera');
