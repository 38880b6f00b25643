import { joinFloor, type FloorSeat, type Step } from './floor';

const { replay, ...address } = await joinFloor(JSON.parse(process.argv[2] ?? '') as FloorSeat);
process.on('message', (volleys: Step[][]) => void replay(volleys));
console.log(JSON.stringify(address));
