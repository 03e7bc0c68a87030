// What the Vite plug-in adds to each page. Players never download it.
export { connect } from './dev/vite-client.ts';
