import { heardChat } from '../../game/chat';
import type { Hex } from '../../game/commitment';
import type { Latest, SignedLine } from '../protocol/mesh-frame';
import type { TokenBucket } from '../runtime/token-bucket';
import { bucketFor, MESH_LIMITS } from './limits';
import type { MeshLine } from './mesh';
import type * as Sealing from './seal';
import type { MeshSeat } from './seat';
import { lineDigest } from './signed-texts';

interface Author {
  readonly lines: SignedLine[];
  readonly rate: TokenBucket;
}

/** Signs and checks the members' lines, and keeps the latest for neighbours who have missed them. */
export class Chat {
  private readonly authors = new Map<Hex, Author>();
  private sealing: typeof Sealing | undefined;
  /** What has to wait its turn while the ciphers load. */
  private waiting: (() => void)[] | undefined;
  private isStopped = false;

  constructor(
    private readonly seat: MeshSeat,
    private readonly send: (line: SignedLine) => void,
  ) {}

  get latest(): Latest {
    return Array.from(this.authors.keys(), (key) => ({ key, number: this.lastNumber(key) }));
  }

  say({ from, number, text, to }: MeshLine): void {
    const { env, seating } = this.seat;
    const { secret, lobby = '' } = seating;
    const sign = (line: Omit<SignedLine, 'signature'>): void => {
      const signed = { ...line, signature: env.signatures.sign(secret, lineDigest(lobby, line)) };
      this.keep(signed);
      this.send(signed);
    };
    this.inTurn(to !== undefined, () => {
      if (to === undefined) {
        sign({ from, number, text });
        return;
      }
      const box = this.sealing?.seal(env, { secret, other: to, from }, text);
      if (box) sign({ from, number, text: '', sealed: { to, box } });
    });
  }

  /** Keeps another member's line, if it is new and their own, and says whether it was. */
  take(line: SignedLine): boolean {
    const { env, seating } = this.seat;
    const { from, number, sealed, signature } = line;
    if (number <= this.lastNumber(from)) return false;
    if (!env.signatures.verify(from, lineDigest(seating.lobby ?? '', line), signature))
      return false;
    if (!this.author(from).rate.take()) return false;
    this.keep(line);
    if (sealed && sealed.to !== seating.key) return true;
    this.inTurn(sealed !== undefined, () => {
      const pair = { secret: seating.secret, other: from, from };
      const text = heardChat((sealed ? this.sealing?.unseal(pair, sealed.box) : line.text) ?? '');
      if (text) this.seat.live.hear({ from, number, text, to: sealed?.to });
    });
    return true;
  }

  lackedBy(neighbour: Hex, latest: Latest): SignedLine[] {
    return [...this.authors].flatMap(([key, { lines }]) => {
      const theirs = latest.find((one) => one.key === key)?.number ?? -1;
      return key === neighbour ? [] : lines.filter(({ number }) => number > theirs);
    });
  }

  keepOnly(isKnown: (key: Hex) => boolean): void {
    for (const key of this.authors.keys()) if (!isKnown(key)) this.authors.delete(key);
  }

  stop(): void {
    this.isStopped = true;
  }

  private lastNumber(key: Hex): number {
    return this.authors.get(key)?.lines.at(-1)?.number ?? -1;
  }

  private author(key: Hex): Author {
    const author = this.authors.get(key) ?? {
      lines: [],
      rate: bucketFor(MESH_LIMITS.linesByAuthor, this.seat.env.clock),
    };
    this.authors.set(key, author);
    return author;
  }

  private keep(line: SignedLine): void {
    const { lines } = this.author(line.from);
    if (lines.push(line) > MESH_LIMITS.linesKept) lines.shift();
  }

  /** The ciphers are slow to load, so they wait for the first private line. No line overtakes it. */
  private inTurn(needsCiphers: boolean, task: () => void): void {
    if (needsCiphers && !this.sealing && !this.waiting) {
      const waiting: (() => void)[] = (this.waiting = []);
      void import('./seal').then((sealing) => {
        this.sealing = sealing;
        for (const next of waiting) if (!this.isStopped) next();
        this.waiting = undefined;
      });
    }
    if (this.waiting) this.waiting.push(task);
    else task();
  }
}
