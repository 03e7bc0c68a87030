// A standard MQTT broker over WebSocket, for peers to meet through. It knows nothing of games.
import { once } from 'node:events';
import { type IncomingMessage, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { Aedes } from 'aedes';
import { WebSocketServer, createWebSocketStream } from 'ws';
import { isFromOwnPage } from './plugin/http.ts';

const mostMessageBytes = 1 << 16;
const mostSubscriptions = 8;
/** A client that reads slower than it is written to is dropped. */
const mostBuffered = 1 << 21;
const roomTopic = /^graze\/\w{32}\/\w{3,16}$/;

type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

interface HttpServer {
  on(event: 'upgrade', listener: Upgrade): unknown;
  on(event: 'close', listener: () => void): unknown;
}

/** Only rooms' own topics pass, with no wildcard, and nothing is kept. */
function createBroker(): Promise<Aedes> {
  const subscriptions = new WeakMap<object, number>();
  return Aedes.createBroker({
    authenticate: (client, _name, _password, done) => done(null, client.clean),
    authorizePublish: (_client, { topic, retain, qos }, done) =>
      done(roomTopic.test(topic) && !retain && !qos ? null : new Error('not a message of a room')),
    authorizeSubscribe(client, subscription, done) {
      subscriptions.set(client, (subscriptions.get(client) ?? 0) + 1);
      done(
        null,
        roomTopic.test(subscription.topic) && subscriptions.get(client)! <= mostSubscriptions ? subscription : null,
      );
    },
  });
}

/** `isFor` picks the requests that are the broker's. It starts with the first of them. */
function attach(server: HttpServer, isFor: (request: IncomingMessage) => boolean): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: mostMessageBytes });
  let broker: Promise<Aedes> | undefined;
  const watch = setInterval(() => {
    for (const socket of sockets.clients) if (socket.bufferedAmount > mostBuffered) socket.terminate();
  }, 1000).unref();
  server.on('upgrade', (request, socket, head) => {
    if (!isFor(request)) return;
    sockets.handleUpgrade(request, socket, head, (opened) => {
      const stream = createWebSocketStream(opened).on('error', () => opened.terminate());
      void (broker ??= createBroker()).then((started) => started.handle(stream, request));
    });
  });
  return () => {
    clearInterval(watch);
    for (const socket of sockets.clients) socket.terminate();
    void broker?.then((started) => started.close());
  };
}

/** At /mqtt, for that server's own pages. Returns a function that stops it. */
export function embedBroker(server: HttpServer): () => void {
  server.on(
    'upgrade',
    (request, socket) => void (request.url === '/mqtt' && !isFromOwnPage(request) && socket.destroy()),
  );
  const stop = attach(server, (request) => request.url === '/mqtt' && isFromOwnPage(request));
  server.on('close', stop);
  return stop;
}

export async function runRelay(host: string, port: number): Promise<void> {
  const server = createServer((_, response) => response.writeHead(426).end('This is an MQTT broker, over WebSocket.'));
  attach(server, () => true);
  await once(server.listen(port, host), 'listening');
  const name = host.includes(':') ? `[${host}]` : host;
  console.log(`Relay at ws://${name}:${(server.address() as AddressInfo).port}  (Ctrl+C stops it)`);
}
