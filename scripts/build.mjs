import { prepare } from './build-cache.mjs';

await prepare({ force: true });
