// Serves dist/, and a broker for online play, until interrupted. The argument is the first port to try.
import { embedBroker } from '../../dist/tools/broker.js';
import { serve } from './server.mjs';

const { url, server } = await serve({ root: 'dist', port: Number(process.argv[2]) });
embedBroker(server);
console.log(`\nPlay at ${url}  (Ctrl+C stops the server)`);
