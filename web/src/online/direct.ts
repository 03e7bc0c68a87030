// A WebRTC data channel to one peer, unordered and unreliable.
import { maxPacketBytes } from '../core.generated.ts';
import type { RoomOptions } from '../session/room-hook.ts';
import type { Bytes } from './keys.ts';

export interface Signal {
  description?: RTCSessionDescriptionInit;
  candidate?: RTCIceCandidateInit;
}

const retryMilliseconds = 15_000;
const leastBetweenOffers = 2000;
const mostCandidates = 64;
/** Past this, packets would only arrive too late. */
const mostBuffered = 1 << 18;

export class Direct {
  #connection: RTCPeerConnection | undefined;
  #channel: RTCDataChannel | undefined;
  #openedAt = -Infinity;
  #candidates = 0;

  constructor(
    readonly iceServers: RoomOptions['iceServers'],
    /** Only one of the two does. */
    readonly offers: boolean,
    readonly signal: (signal: Signal) => void,
    readonly onpacket: (bytes: Bytes) => void,
  ) {}

  get isOpen(): boolean {
    return this.#channel?.readyState === 'open' && this.#connection!.connectionState === 'connected';
  }

  /** Call it now and then. */
  keepUp(): void {
    if (!this.offers || this.isOpen || performance.now() - this.#openedAt < retryMilliseconds) return;
    this.#describe(this.#open()).catch(() => {});
  }

  /** What fails here leaves the relay. */
  take({ description, candidate }: Signal): void {
    const work = async () => {
      if (candidate && this.#candidates++ < mostCandidates) await this.#connection?.addIceCandidate(candidate);
      if (!description || description.type !== (this.offers ? 'answer' : 'offer')) return;
      if (this.offers) return this.#connection?.setRemoteDescription(description);
      if (performance.now() - this.#openedAt < leastBetweenOffers) return;
      const connection = this.#open();
      await connection.setRemoteDescription(description);
      await this.#describe(connection);
    };
    work().catch(() => {});
  }

  send(bytes: Bytes): void {
    if (this.isOpen && this.#channel!.bufferedAmount < mostBuffered) this.#channel!.send(bytes);
  }

  close(): void {
    this.#connection?.close();
  }

  #open(): RTCPeerConnection {
    this.close();
    this.#openedAt = performance.now();
    this.#candidates = 0;
    const connection = (this.#connection = new RTCPeerConnection({ iceServers: this.iceServers ?? [] }));
    const channel = (this.#channel = connection.createDataChannel('graze', {
      negotiated: true,
      id: 0,
      ordered: false,
      maxRetransmits: 0,
    }));
    channel.binaryType = 'arraybuffer';
    channel.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer && data.byteLength <= maxPacketBytes) this.onpacket(new Uint8Array(data));
    };
    connection.ondatachannel = ({ channel: unasked }) => unasked.close();
    connection.onicecandidate = ({ candidate }) => candidate && this.signal({ candidate: candidate.toJSON() });
    return connection;
  }

  async #describe(connection: RTCPeerConnection): Promise<void> {
    await connection.setLocalDescription();
    const { type, sdp } = connection.localDescription!;
    this.signal({ description: { type, sdp } });
  }
}
