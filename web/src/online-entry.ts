// graze-online.js: rooms, over a broker and WebRTC. It is downloaded only to go online.
export { enterRoom } from './online/room.ts';
