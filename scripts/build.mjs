import { prepare } from './dist.mjs';

await prepare({ force: true });
