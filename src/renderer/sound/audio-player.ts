import { lengthOf, type Cue } from './definitions';
import { createSchedule } from './schedule';
import { openBus, synthesise } from './synthesis';

export interface AudioPlayer {
  /** Plays the cues, each at its time, over whatever is still sounding. */
  play(...cues: Cue[]): void;
  /** Cuts off whatever is playing or due. */
  stop(): void;
}

// All in seconds.
/** Lets the audio thread see a sound before its attack is over. */
const LEAD = 0.02;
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

/** Opens no audio device until the first cue or touch, and is silent where there is none. */
export function createAudioPlayer(): AudioPlayer {
  let context: AudioContext | undefined;
  let bus: GainNode | undefined;
  let schedule = createSchedule();
  let lastEnd = 0;
  let isMuted = false;
  let resting: ReturnType<typeof setTimeout> | undefined;

  function cutOff(): void {
    bus?.gain.setTargetAtTime(0, bus.context.currentTime, FADE);
    bus = undefined;
    schedule = createSchedule();
    lastEnd = 0;
  }

  function rest(): void {
    // A browser may have held the clock still until a gesture. What was due by now is stale.
    bus?.disconnect();
    cutOff();
    context?.suspend().catch(() => undefined);
  }

  function sound(cues: readonly Cue[]): void {
    context ??= openContext();
    if (!context) return;
    context.resume().catch(() => undefined);

    const now = context.currentTime;
    bus ??= openBus(context);
    for (const cue of cues) {
      const time = schedule(cue, now + LEAD);
      synthesise(cue, bus, time);
      lastEnd = Math.max(lastEnd, time + lengthOf(cue));
    }
    clearTimeout(resting);
    resting = setTimeout(rest, (Math.max(0, lastEnd - now) + LINGER) * 1000);
  }

  // Safari starts audio only during a touch, at first and after a locked screen. Cues come later.
  addEventListener('touchend', () => {
    if (!isMuted && context?.state !== 'running') sound([]);
  });

  return {
    play(...cues) {
      isMuted = false;
      if (cues.length > 0) sound(cues);
    },
    stop() {
      isMuted = true;
      cutOff();
    },
  };
}
