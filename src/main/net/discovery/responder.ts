import type { RemoteInfo } from 'node:dgram';
import { TRUNCATED_RESPONSE } from 'dns-packet';
import type { QueryPacket } from 'multicast-dns';
import { TokenBucket } from '../../../machine/runtime/token-bucket';
import { answersTo, responseWith, ttlAmong, withoutRepeats, type OwnAnswer } from './answers';
import { TTL_SECONDS, type ServiceRecord } from './dns-records';
import { scatterMs, type Lan } from './lan';
import { MDNS_PORT, type Delivery, type MdnsSocket } from './mdns-socket';
import { ROUND_MS } from './poll-subnets';

/** §6: a record is multicast at most once a second. Ours travel together, so they share the limit. */
const MULTICAST_GAP_MS = 1000;
/** §8.3. A guest that has been looking for a while seldom asks, so one of these must reach it. */
const ANNOUNCEMENT_GAPS_MS = [1000, 2000, 4000];
const DIRECT_ANSWERS_PER_SECOND = 10;
const HALF_TTL = TTL_SECONDS / 2;

/** Announces records on one subnet and answers for them. A § is a section of RFC 6762. */
export class Responder {
  /** What became of the latest multicast. */
  delivery: Delivery | undefined;
  private records: ServiceRecord[] = [];
  /** What the next multicast will hold. While there is any, `sendTimer` is set. */
  private owed: OwnAnswer[] = [];
  private sentAt = -Infinity;
  private gaps: number[] = [];
  private sendTimer: unknown;
  private announceTimer: unknown;
  private readonly directAnswers: TokenBucket;

  constructor(
    private readonly lan: Lan,
    readonly socket: MdnsSocket,
    private readonly onDelivery: () => void,
  ) {
    const rate = DIRECT_ANSWERS_PER_SECOND;
    this.directAnswers = new TokenBucket(rate, rate, lan.clock);
    socket.onQuery((query, from) => {
      if (from.port === MDNS_PORT) this.answer(query);
      else this.answerDirectly(query, from);
    });
    // §6.6: a goodbye in our name that we did not say is put right.
    socket.onResponse(({ answers }) => {
      const cutShort = this.records.filter(
        (own) => (ttlAmong(answers, own) ?? Infinity) < HALF_TTL,
      );
      this.owe(cutShort, 0);
    });
  }

  /** Announces these records, and answers with them in place of any earlier ones. */
  publish(records: ServiceRecord[]): void {
    this.records = records;
    this.gaps = [...ANNOUNCEMENT_GAPS_MS];
    this.owe(records, 0);
  }

  /** The goodbye goes at once, since the app may be about to exit. */
  async close(): Promise<void> {
    const answers = this.records.map((record) => ({ ...record, ttl: 0 }));
    this.records = [];
    this.lan.clock.clearTimeout(this.sendTimer);
    this.lan.clock.clearTimeout(this.announceTimer);
    await this.socket.respond({ answers });
    await this.socket.close();
  }

  private answer({ questions, answers: known, flags }: QueryPacket): void {
    // §7.1: the asker lists what it knows, which is not repeated until half its life has gone.
    const answers = withoutRepeats(questions.flatMap((q) => answersTo(q, this.records))).filter(
      (own) => (ttlAmong(known, own) ?? 0) < HALF_TTL,
    );
    // §6: wait wherever others may be answering too, and longer if the query has more to come.
    const isOursAlone = questions.length === 1 && answers.every(({ flush }) => flush);
    if (flags & TRUNCATED_RESPONSE) this.owe(answers, 380 + scatterMs(this.lan));
    else this.owe(answers, isOursAlone ? 0 : scatterMs(this.lan));
  }

  /** §6.7: a plain DNS client, such as dig, hears no multicast and knows no cache-flush bit. */
  private answerDirectly({ id, questions: asked }: QueryPacket, from: RemoteInfo): void {
    const question = asked.find((q) => answersTo(q, this.records).length > 0);
    if (!question || !this.directAnswers.take()) return;
    const { answers, additionals } = responseWith(answersTo(question, this.records), this.records);
    const plain = (list: OwnAnswer[]): OwnAnswer[] => list.map((r) => ({ ...r, flush: false }));
    const response = { id, questions: [question], answers: plain(answers) };
    void this.socket.respond({ ...response, additionals: plain(additionals) }, from);
  }

  /** What comes too soon is put off, not dropped: its asker may not ask again for a long time. */
  private owe(answers: OwnAnswer[], delayMs: number): void {
    if (answers.length === 0) return;
    const { clock } = this.lan;
    if (this.owed.length === 0) {
      const waitMs = Math.max(delayMs, this.sentAt + MULTICAST_GAP_MS - clock.now());
      this.sendTimer = clock.setTimeout(() => void this.multicast(), waitMs);
    }
    this.owed = withoutRepeats([...this.owed, ...answers]);
  }

  private async multicast(): Promise<void> {
    const response = responseWith(this.owed, this.records);
    const isAnnouncement = this.records.every((record) => this.owed.includes(record));
    this.owed = [];
    this.sentAt = this.lan.clock.now();
    this.delivery = await this.socket.respond(response);
    if (this.records.length === 0) return;

    if (this.delivery !== 'sent') {
      this.gaps = [...ANNOUNCEMENT_GAPS_MS];
      this.announceIn(ROUND_MS);
    } else if (isAnnouncement) {
      this.announceIn(this.gaps.shift());
    }
    this.onDelivery();
  }

  private announceIn(delayMs: number | undefined): void {
    this.lan.clock.clearTimeout(this.announceTimer);
    if (delayMs === undefined) return;
    this.announceTimer = this.lan.clock.setTimeout(() => {
      this.owe(this.records, 0);
    }, delayMs);
  }
}
