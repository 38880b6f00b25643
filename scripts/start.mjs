import { prepare } from './build-cache.mjs';

await prepare();

// npm runs scripts in the project's root, but a path among the arguments means the caller's folder.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) console.error('Opening Battleship…');

// In this process, so that signals and the exit status need no relaying.
await import(new URL('../dist/main/cli.cjs', import.meta.url).href);
