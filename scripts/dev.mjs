import { prepare } from './build-cache.mjs';

await prepare();

// Not a static import: on a first run, Vite was installed only a moment ago.
const { develop } = await import('./dev-server.mjs');
await develop(process.argv.slice(2));
