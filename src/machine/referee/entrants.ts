import type { Hex } from '../../game/commitment';
import { cleanName, distinctName } from '../../game/text';
import { addressable } from '../../game/whisper';
import type { Hello } from '../protocol/frame';
import { seatKeyOf } from '../protocol/handshake';

export const REFEREE = 'Referee';
/** Of those who have gone. Past it, the one who went first is forgotten. */
const MAX_REMEMBERED = 64;

/** A player in a race. Unlike a seat, this outlasts their leaving. */
export interface Entrant {
  readonly id: number;
  /** The digest of their return key. A player without one is not known again in a new seat. */
  readonly key: Hex | undefined;
  /** As they gave it, and as the race shows it. */
  givenName: string;
  name: string;
  total: number;
  wins: number;
}

export const returnKeyOf = ({ returnKey }: Hello): Hex | undefined =>
  returnKey && seatKeyOf(returnKey);

/** Names the racers, and keeps the name and score of one who has gone until they come back. */
export class Entrants {
  /** How many different players have come. */
  count = 0;
  private gone: readonly Entrant[] = [];

  /** Whoever has this Hello's return key, or else someone new. `listed` are in the roster. */
  enter(hello: Hello, listed: readonly Entrant[]): Entrant {
    const key = returnKeyOf(hello);
    const back = this.gone.find((one) => one.key === key);
    this.gone = this.gone.filter((one) => one !== back);
    if (back?.givenName === hello.name) return back;

    const others = [...listed, ...this.gone].filter((one) => one !== back);
    const taken = [REFEREE, ...others.map(({ name }) => name)];
    const name = distinctName(cleanName(addressable(hello.name), 'Racer'), taken);
    const names = { givenName: hello.name, name };
    if (back) return Object.assign(back, names);
    return { id: ++this.count, key, ...names, total: 0, wins: 0 };
  }

  remember(entrant: Entrant): void {
    if (entrant.key !== undefined) this.gone = [...this.gone, entrant].slice(-MAX_REMEMBERED);
  }
}
