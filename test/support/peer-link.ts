import { randomBytes } from 'node:crypto';
import { issueCertificate } from './peer-certificate';
import { digest } from './peer-fleet';
import { CODEC, dial, readCertificate, serve } from './peer-wire';

/** The greeting and delivery halves of the protocol, for either seat. */
export class PeerLink {
  seat: 'host' | 'guest' = 'guest';
  nonce = randomBytes(16);
  secret = randomBytes(32);
  certificate;
  series?: Buffer;
  /** Fields that replace those of an honest Hello or Welcome. */
  greeting = {};
  /** The other side's latest greeting. */
  greeted;
  sent = [];
  inbox = [];
  acknowledged = 0;
  /** Every frame in either direction, as it was on the wire. */
  transcript: { from: string; bytes: Buffer }[] = [];
  refusals = [];
  status?: number;
  state: 'idle' | 'greeting' | 'connected' | 'ended' = 'idle';
  stream;
  server;

  get otherSeat() {
    return this.seat === 'host' ? 'guest' : 'host';
  }

  async host(port = 0): Promise<number> {
    this.seat = 'host';
    this.certificate ??= issueCertificate();
    this.server = await serve(this.certificate, port, (stream) => this.attach(stream));
    return this.server.port;
  }

  /** Opens a stream and says nothing. */
  async connect(port: number) {
    this.certificate ??= await readCertificate(port);
    this.attach(dial(port, this.certificate.cert));
  }

  async join(port: number) {
    await this.connect(port);
    this.frame({ hello: this.hello() });
  }

  hello() {
    const { nonce, secret, series, inbox } = this;
    const honest = { version: 1, name: 'Peer', rules: ['classic'], received: inbox.length };
    return { ...honest, nonce, secret, series, ...this.greeting };
  }

  raw(bytes: Buffer) {
    if (this.state === 'ended') return;
    this.transcript.push({ from: this.seat, bytes });
    this.stream.write(bytes);
  }

  frame(frame) {
    this.raw(CODEC[this.seat].encode(frame));
  }

  send(message) {
    this.sent.push(message);
    if (this.state === 'connected') this.transmit(this.sent.length);
  }

  transmit(number: number) {
    this.frame({ envelope: { number, received: this.inbox.length, ...this.sent[number - 1] } });
  }

  close() {
    this.state = 'ended';
    if (this.seat === 'guest') this.stream?.cancel();
    this.server?.close();
  }

  /** Called with each new message, once it is in the inbox. */
  onMessage?(message): void;

  private attach(stream) {
    Object.assign(this, { stream, state: 'greeting', status: undefined });
    const whileCurrent = (listener) => (value) => this.stream === stream && listener(value);
    const end = whileCurrent(() => (this.state = 'ended'));
    stream.on('error', end).on('end', end).on('cancelled', end);
    stream.on(
      'status',
      whileCurrent(({ code }) => (this.status = code)),
    );
    stream.on(
      'data',
      whileCurrent((bytes) => this.receive(bytes)),
    );
  }

  private receive(bytes: Buffer) {
    this.transcript.push({ from: this.otherSeat, bytes });
    const { hello, welcome, envelope, acknowledgement, refusal } =
      CODEC[this.otherSeat].decode(bytes);
    if (refusal)
      this.refusals.push({ ...refusal, reason: refusal.reason.replace(/^REFUSAL_REASON_/, '') });
    if (refusal) this.state = 'ended';
    if (hello ?? welcome) this.greet(hello ?? welcome);
    this.acknowledged = (envelope ?? acknowledgement)?.received ?? this.acknowledged;
    if (envelope?.number !== this.inbox.length + 1) return;
    this.inbox.push(envelope);
    const before = this.sent.length;
    this.onMessage?.(envelope);
    if (this.sent.length > before) return;
    this.frame({ acknowledgement: { received: this.inbox.length } });
  }

  greet(theirs) {
    const { nonce, inbox } = this;
    const nonces = { [this.seat]: nonce, [this.otherSeat]: theirs.nonce };
    this.series = digest(
      `battleship.v1.series ${nonces.host.toString('hex')} ${nonces.guest.toString('hex')}`,
    );
    this.greeted = theirs;
    this.acknowledged = theirs.received;
    if (this.seat === 'host') {
      const honest = { version: 1, name: 'Peer', rules: 'classic', received: inbox.length };
      this.frame({ welcome: { ...honest, nonce, ...this.greeting } });
    }
    if (this.state === 'ended') return;
    this.state = 'connected';
    for (let number = theirs.received + 1; number <= this.sent.length; number++) {
      this.transmit(number);
    }
  }
}
