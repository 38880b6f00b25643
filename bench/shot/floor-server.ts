import { serveFloor } from './floor';

console.log(JSON.stringify(await serveFloor(process.argv[2] ?? '.')));
