export type Cue = 'shot' | 'splash' | 'hit' | 'sinking' | 'tick' | 'turn' | 'win' | 'loss' | 'chat';

/** One strand of a sound. It swells, dies away, and glides between two frequencies meanwhile. */
export interface Voice {
  /** A tone, or noise through that kind of filter. */
  readonly timbre: 'sine' | 'triangle' | 'lowpass' | 'bandpass';
  readonly hertz: readonly [from: number, to: number];
  readonly gain: number;
  /** In seconds, as are `attack` and `length`. */
  readonly at: number;
  readonly attack: number;
  readonly length: number;
}

interface Sound {
  /** Seconds until the next cue may begin, over this one's tail. At 0 it waits for no other. */
  readonly beat: number;
  readonly voices: readonly Voice[];
}

const PITCH = { A3: 220, C4: 262, E4: 330, G4: 392, C5: 523, E5: 659, G5: 784, A5: 880, D6: 1175 };

/** A struck note: its overtone fades first. */
function bell(note: keyof typeof PITCH, at: number, length: number, gain: number): Voice[] {
  const partial = (multiple: number, share: number): Voice => ({
    timbre: 'sine',
    hertz: [PITCH[note] * multiple, PITCH[note] * multiple],
    gain: (gain * share) / multiple,
    at,
    attack: 0.008,
    length: length * share,
  });
  return [partial(1, 1), partial(2, 0.6), partial(3, 0.3)];
}

function bubble(at: number, hertz: number): Voice {
  return { timbre: 'sine', hertz: [hertz, hertz * 2.2], gain: 0.1, at, attack: 0.01, length: 0.14 };
}

const BLAST: readonly Voice[] = [
  { timbre: 'bandpass', hertz: [2600, 900], gain: 0.3, at: 0, attack: 0.002, length: 0.2 },
  { timbre: 'lowpass', hertz: [2200, 160], gain: 0.55, at: 0, attack: 0.01, length: 0.9 },
  { timbre: 'triangle', hertz: [130, 42], gain: 0.3, at: 0, attack: 0.005, length: 0.7 },
];

export const SOUNDS: Readonly<Record<Cue, Sound>> = {
  shot: {
    beat: 0.14,
    voices: [
      { timbre: 'triangle', hertz: [260, 55], gain: 0.3, at: 0, attack: 0.003, length: 0.28 },
      { timbre: 'lowpass', hertz: [1600, 300], gain: 0.4, at: 0, attack: 0.002, length: 0.18 },
    ],
  },
  splash: {
    beat: 0.3,
    voices: [
      bubble(0, 320),
      { timbre: 'bandpass', hertz: [900, 3200], gain: 0.45, at: 0.02, attack: 0.05, length: 0.6 },
      { timbre: 'bandpass', hertz: [4200, 2400], gain: 0.1, at: 0.14, attack: 0.08, length: 0.5 },
    ],
  },
  hit: { beat: 0.35, voices: BLAST },
  sinking: {
    beat: 0.8,
    voices: [
      ...BLAST,
      { timbre: 'triangle', hertz: [300, 70], gain: 0.22, at: 0.15, attack: 0.2, length: 1.6 },
      { timbre: 'lowpass', hertz: [700, 120], gain: 0.5, at: 0.2, attack: 0.3, length: 1.5 },
      ...[420, 300, 360, 240, 200].map((hertz, index) => bubble(0.55 + index * 0.16, hertz)),
    ],
  },
  tick: { beat: 0.1, voices: bell('C5', 0, 0.2, 0.12) },
  turn: { beat: 0.2, voices: [...bell('A5', 0, 0.4, 0.1), ...bell('D6', 0.11, 0.6, 0.1)] },
  win: {
    beat: 1,
    voices: [
      ...(['G4', 'C5', 'E5'] as const).flatMap((note, index) => bell(note, index * 0.13, 0.6, 0.2)),
      ...(['C4', 'C5', 'E5', 'G5'] as const).flatMap((note) => bell(note, 0.42, 1.6, 0.1)),
    ],
  },
  loss: {
    beat: 1,
    voices: [
      ...bell('E4', 0, 0.8, 0.2),
      ...bell('C4', 0.3, 0.8, 0.2),
      ...bell('A3', 0.6, 1.5, 0.24),
    ],
  },
  chat: { beat: 0, voices: bell('E5', 0, 0.25, 0.07) },
};

export function lengthOf(cue: Cue): number {
  return Math.max(...SOUNDS[cue].voices.map(({ at, length }) => at + length));
}
