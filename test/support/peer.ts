import { cellAt, passesAudit, seal } from './peer-fleet';
import { PeerLink } from './peer-link';

export const PEER_FLEET = 'A1h C1h E1h G1h I1h';
export const PEER_CELLS = 'A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2'.split(' ');

const newMatch = (number: number) => ({
  number,
  sealed: undefined,
  /** Our answers, and what the other side has sent. */
  given: [],
  commit: undefined,
  shots: [],
  answers: [],
  reveal: undefined,
  fired: 0,
  isOver: false,
  hasRevealed: false,
  rematches: 0,
});

const isSunk = (answers) =>
  answers.filter(({ result }) => result === 'SHOT_RESULT_SUNK').length >= 5;

/**
 * A player of the classic rules, written from proto/ alone. It shares no code
 * with the app, so that a mistake made on both of our ends still shows.
 */
export class Peer extends PeerLink {
  match = newMatch(1);
  /** Cells to fire at, each as soon as it is our turn. */
  targets: string[] = [];
  /** Each hook gets the honest message and returns the one to send, or nothing to withhold it. */
  conduct = { answer: (answer) => answer, reveal: (reveal) => reveal };

  context(seat: string) {
    return `${seat}/classic/${this.series.toString('hex')}/${this.match.number}`;
  }

  ready(fleet = PEER_FLEET, { asWater = [], commit = undefined } = {}) {
    this.match.sealed = seal(fleet, this.context(this.seat), asWater);
    this.send({ commit: commit ?? this.match.sealed.commit });
    this.move();
  }

  fire(...cells: string[]) {
    this.targets.push(...cells);
    this.move();
  }

  resign() {
    this.send({ resign: {} });
    this.match.isOver = true;
    this.move();
  }

  rematch() {
    this.send({ rematch: {} });
    this.countRematch();
  }

  /** Whether the other side has revealed, and everything that it said was true. */
  get hasVerified() {
    return Boolean(this.match.reveal) && passesAudit(this.match, this.context(this.otherSeat));
  }

  override onMessage({ commit, shot, answer, reveal, resign, claim, leave, rematch }) {
    const { match } = this;
    if (commit) match.commit = commit;
    if (reveal) match.reveal = reveal;
    if (answer) match.answers.push(answer);
    if (shot && !match.isOver) this.answer(shot.cell);
    if (resign || claim || leave || isSunk(match.answers) || isSunk(match.given)) {
      match.isOver = true;
    }
    if (rematch) this.countRematch();
    this.move();
  }

  private answer(cell: number) {
    const { shots, sealed, given } = this.match;
    shots.push(cell);
    const answer = this.conduct.answer(sealed.answer(cell, shots));
    if (!answer) return;
    given.push(answer);
    this.send({ answer });
  }

  private countRematch() {
    if (++this.match.rematches < 2) return;
    this.match = newMatch(this.match.number + 1);
    this.targets = [];
  }

  private move() {
    const { match } = this;
    if (!match.sealed || match.hasRevealed) return;
    if (match.isOver) {
      match.hasRevealed = true;
      const reveal = this.conduct.reveal(match.sealed.reveal);
      if (reveal) this.send({ reveal });
      return;
    }
    const firesFirst = (this.seat === 'host') === (match.number % 2 === 1);
    const isOurTurn = match.commit && match.fired < match.given.length + Number(firesFirst);
    if (!isOurTurn || this.targets.length === 0) return;
    match.fired++;
    this.send({ shot: { cell: cellAt(this.targets.shift()) } });
  }
}
