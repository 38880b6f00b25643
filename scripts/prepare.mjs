import { prepare } from './build-cache.mjs';

// npm runs this after an install in a checkout, before packing, and to install from a git URL.
await prepare();
