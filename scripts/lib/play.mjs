// Serves dist/ until interrupted. The argument is the first port to try.
import { serve } from './server.mjs';

const { url } = await serve({ root: 'dist', port: Number(process.argv[2]) });
console.log(`\nPlay at ${url}  (Ctrl+C stops the server)`);
