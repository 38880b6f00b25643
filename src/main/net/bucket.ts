import { Bucket as Tokens } from '../../machine/bucket';

/** A token bucket on a clock that never goes back. */
export class Bucket extends Tokens {
  constructor(perSecond: number, burst: number) {
    super(perSecond, burst, () => performance.now());
  }
}
