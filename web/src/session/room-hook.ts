// What the runtime and graze-online.js, which is downloaded only to go online, know of each other.

export interface RoomOptions {
  /** An MQTT broker's WebSocket address. It may count from the page's. */
  server: string;
  /** The room's secret. Without one, a new room is made. */
  room?: string;
  /** STUN and TURN servers, for peers on different networks. There is none by default. */
  iceServers?: { urls: string | string[]; username?: string; credential?: string }[];
  /** Everything goes through the broker, so peers never learn this machine's address. */
  relay?: boolean;
  /** Takes no player's seat. */
  watch?: boolean;
}

export type Route = 'direct' | 'relay';

export interface Room {
  readonly secret: string;
  readonly seat: number;
  readonly hasBroker: boolean;
  onpacket: ((seat: number, bytes: Uint8Array) => void) | undefined;
  /** Another has kept this seat, and this machine has a new one or, if the room is full, has left. */
  onmove: ((hasSeat: boolean) => void) | undefined;
  routeTo(seat: number): Route | undefined;
  send(seat: number, bytes: Uint8Array): void;
  leave(): void;
}
