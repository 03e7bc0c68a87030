// The element's way online: a button, and a panel with the invitation and who is here.
import type { Match } from '../api/match.ts';
import type { Runtime } from '../api/runtime.ts';
import { listeners } from '../listen.ts';
import type { RoomOptions } from '../session/room-hook.ts';
import { make } from './make.ts';

export interface LobbyHost {
  game: Runtime;
  /** For the button, and for the panel. */
  bar: HTMLElement;
  box: HTMLElement;
  options(): RoomOptions;
  focus(): void;
  emit(name: string, detail: unknown): void;
}

const words = {
  waiting: 'Waiting for another player…',
  playing: 'Playing online',
  reconnecting: 'Reconnecting…',
  left: '',
};
const refreshMilliseconds = 500;

const fragment = () => new URLSearchParams(location.hash.slice(1));

/** No server is sent a fragment. */
function addressWith(room: string | undefined): string {
  const parts = fragment();
  if (room) parts.set('room', room);
  else parts.delete('room');
  return location.href.replace(/(#.*)?$/s, () => (String(parts) ? `#${String(parts)}` : ''));
}

export class Lobby {
  match: Match | null = null;
  readonly #host: LobbyHost;
  readonly #button = make('button', { part: 'online' });
  readonly #status = make('p', { part: 'lobby-status', role: 'status' });
  readonly #list = make('ul', { part: 'lobby-players' });
  readonly #link = make('input', { part: 'lobby-link', readonly: '', 'aria-label': 'The link that invites a friend' });
  readonly #copy = make('button', { part: 'lobby-button' }, 'Copy link');
  readonly #replay = make('button', { part: 'lobby-button' }, 'Save replay');
  readonly #leave = make('button', { part: 'lobby-button' }, 'Leave the room');
  readonly #close = make('button', { part: 'lobby-button' }, 'Close');
  readonly #panel = make('section', { part: 'lobby', 'aria-label': 'Online' }, this.#status, this.#list, this.#link);
  readonly #stopListening: () => void;
  readonly #timer = setInterval(() => this.match && this.#show(), refreshMilliseconds);
  #isJoining = false;
  #isRemoved = false;
  #failure = '';

  constructor(host: LobbyHost) {
    this.#host = host;
    this.#panel.append(this.#copy, this.#replay, this.#leave, this.#close);
    this.#open(false);
    host.bar.insertBefore(this.#button, host.bar.lastChild);
    host.box.append(this.#panel);
    this.#button.onclick = () => (this.match ? this.#open(!!this.#panel.hidden) : void this.#join());
    // The focus stays where it is, or the game would pause.
    this.#button.onmousedown = (event) => event.preventDefault();
    this.#link.onfocus = () => this.#link.select();
    this.#copy.onclick = () => void this.#copyLink();
    this.#replay.onclick = () => this.#saveReplay();
    this.#close.onclick = () => (this.#open(false), host.focus());
    this.#leave.onclick = () => {
      history.replaceState(history.state, '', addressWith(undefined));
      this.match?.leave();
      host.focus();
    };
    const follow = () => {
      const room = fragment().get('room');
      if (room && room !== this.match?.room) void this.#join();
    };
    const [listen, stop] = listeners();
    listen(window, 'hashchange', follow);
    this.#stopListening = stop;
    follow();
  }

  remove(): void {
    this.#isRemoved = true;
    clearInterval(this.#timer);
    this.#stopListening();
    this.#button.remove();
    this.#panel.remove();
    this.match?.leave();
  }

  async #join(): Promise<void> {
    if (this.#isJoining) return;
    this.match?.leave();
    [this.match, this.#isJoining, this.#failure] = [null, true, ''];
    this.#open(true);
    try {
      const match = await this.#host.game.join({ ...this.#host.options(), room: fragment().get('room') || undefined });
      if (this.#isRemoved) return match.leave();
      this.match = match;
      history.replaceState(history.state, '', addressWith(match.room));
      match.addEventListener('change', () => this.match === match && this.#follow(match));
      this.#host.emit('join', match);
    } catch (error) {
      this.#failure = `Could not go online: ${(error as Error).message}`;
    }
    this.#isJoining = false;
    this.#show();
  }

  #follow(match: Match): void {
    if (match.status === 'left') this.match = null;
    const hadFocus = this.#panel.matches(':focus-within') || this.#button.matches(':focus');
    this.#open(match.status === 'waiting' || match.status === 'reconnecting');
    if (hadFocus && this.#panel.hidden) this.#host.focus();
  }

  #open(isOpen: boolean): void {
    this.#panel.hidden = !isOpen;
    this.#button.ariaExpanded = String(isOpen);
    this.#show();
  }

  #show(): void {
    const { match } = this;
    this.#button.textContent = match?.status === 'playing' ? `${Math.round(match.ping)} ms` : 'Online';
    if (this.#panel.hidden) return;
    const trouble =
      match && (match.problem || match.desync?.message || (!match.hasBroker && 'the broker cannot be reached'));
    const status = match ? words[match.status] : this.#failure || 'Connecting…';
    const text = trouble ? `${status}\n${trouble[0].toUpperCase()}${trouble.slice(1)}.` : status;
    if (this.#status.textContent !== text) this.#status.textContent = text;
    this.#list.replaceChildren(...(match ? this.#rowsOf(match) : []));
    const link = addressWith(match?.room);
    if (this.#link.value !== link) this.#link.value = link;
    this.#link.hidden = this.#copy.hidden = this.#leave.hidden = !match;
    this.#replay.hidden = !match?.desync;
  }

  #rowsOf(match: Match): HTMLElement[] {
    const others = match.peers.map(({ player, ping, away, route }) => ({
      player,
      news: away ? 'away' : `${Math.round(ping)} ms${route === 'relay' ? ', relayed' : ''}`,
    }));
    return [{ player: match.player, news: 'you' }, ...others]
      .sort((a, b) => a.player - b.player)
      .map(({ player, news }) =>
        make('li', {}, `${player < this.#host.game.players ? `Player ${player + 1}` : 'Spectator'}: ${news}`),
      );
  }

  async #copyLink(): Promise<void> {
    this.#link.select();
    await navigator.clipboard?.writeText(this.#link.value).then(
      () => (this.#copy.textContent = 'Copied'),
      () => {},
    );
  }

  #saveReplay(): void {
    const href = URL.createObjectURL(new Blob([this.match!.desync!.replay as Uint8Array<ArrayBuffer>]));
    make('a', { href, download: 'desync.replay' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
