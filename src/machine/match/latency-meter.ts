import type { Connection } from '../protocol/frame';
import type { Channel } from '../session/channel';
import type { MatchSnapshot } from './chart';

/** Times each shot from its sending to its answer's arrival, leaving out this side's own disk. */
export class LatencyMeter {
  latestMs: number | undefined;
  private shot: { at: number; answers: number; connection?: Connection } | undefined;

  follow({ state, steppedAt, connection }: Channel<MatchSnapshot>, now: number): void {
    const answers = state.context.transcript.exchanges.length;
    if (state.matches('AttackWait')) {
      this.shot ??= { at: now, answers, connection };
      return;
    }
    // A wait that spans a dropped link says nothing about the link that follows.
    const { shot } = this;
    if (shot?.connection && shot.connection === connection && answers > shot.answers) {
      this.latestMs = steppedAt - shot.at;
    }
    this.shot = undefined;
  }
}
