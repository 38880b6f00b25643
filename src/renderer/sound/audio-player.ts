import { SOUNDS, lengthOf, type Cue } from './definitions';
import { synthesise } from './synthesis';

export interface AudioPlayer {
  /** Plays the cues in order, after those that are already due. */
  play(...cues: Cue[]): void;
  /** Cuts off whatever is playing or due. */
  stop(): void;
}

// All in seconds.
/** Lets the audio thread see a sound before its attack is over. */
const LEAD = 0.02;
/** Sound that would lag further behind the game than this makes way for the new. */
const MAX_BACKLOG = 0.6;
const FADE = 0.015;
/** A running AudioContext costs CPU even in silence. */
const LINGER = 2;

function openContext(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch {
    return undefined;
  }
}

/** Touches no audio device until the first cue, and is silent where there is none. */
export function createAudioPlayer(): AudioPlayer {
  let context: AudioContext | undefined;
  let bus: GainNode | undefined;
  let nextBeat = 0;
  let lastEnd = 0;
  let resting: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    bus?.gain.setTargetAtTime(0, bus.context.currentTime, FADE);
    bus = undefined;
    nextBeat = lastEnd = 0;
  }

  function rest(): void {
    // A browser may have held the clock still until a gesture. What was due by now is stale.
    bus?.disconnect();
    stop();
    context?.suspend().catch(() => undefined);
  }

  function play(...cues: Cue[]): void {
    if (cues.length === 0) return;
    context ??= openContext();
    if (!context) return;
    context.resume().catch(() => undefined);

    const now = context.currentTime;
    if (nextBeat > now + MAX_BACKLOG && cues.some((cue) => SOUNDS[cue].beat > 0)) stop();
    bus ??= new GainNode(context);
    bus.connect(context.destination);
    for (const cue of cues) {
      const { beat } = SOUNDS[cue];
      const time = Math.max(now + LEAD, beat > 0 ? nextBeat : 0);
      synthesise(cue, bus, time);
      nextBeat = Math.max(nextBeat, time + beat);
      lastEnd = Math.max(lastEnd, time + lengthOf(cue));
    }
    clearTimeout(resting);
    resting = setTimeout(rest, (lastEnd - now + LINGER) * 1000);
  }

  return { play, stop };
}
