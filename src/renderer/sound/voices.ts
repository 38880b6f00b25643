/** One strand of a sound. It swells, dies away, and glides between two frequencies meanwhile. */
export interface Voice {
  /** A tone, or noise through that kind of filter. */
  readonly timbre: 'sine' | 'triangle' | 'brass' | 'lowpass' | 'bandpass';
  readonly hertz: readonly [from: number, to: number];
  readonly gain: number;
  /** In seconds, as are `attack`, `hold` and `length`. */
  readonly at: number;
  readonly attack: number;
  /** How long it stays at its loudest. */
  readonly hold?: number;
  readonly length: number;
}

const PITCH = {
  ...{ A2: 110, C3: 131, E3: 165, F3: 175, G3: 196, A3: 220, C4: 262, D4: 294, E4: 330 },
  ...{ G4: 392, C5: 523, E5: 659, G5: 784, A5: 880, C6: 1047, D6: 1175, E6: 1319, G6: 1568 },
};

type Note = keyof typeof PITCH;

/** A struck note: its overtone fades first. */
export function bell(note: Note, at: number, length: number, gain: number): Voice[] {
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

/** Blown notes, held together for `hold` seconds. */
export function horns(notes: readonly Note[], at: number, hold: number, gain: number): Voice[] {
  return notes.map((note) => ({
    ...{ timbre: 'brass', hertz: [PITCH[note], PITCH[note]], gain, at, hold },
    ...{ attack: 0.025, length: 0.2 + hold * 2 },
  }));
}

export function bubble(at: number, hertz: number): Voice {
  return { timbre: 'sine', hertz: [hertz, hertz * 2.2], gain: 0.1, at, attack: 0.01, length: 0.14 };
}

/** The same voices, `seconds` later and at a share of their loudness. */
export function echo(voices: readonly Voice[], seconds: number, share = 1): Voice[] {
  return voices.map((voice) => ({ ...voice, at: voice.at + seconds, gain: voice.gain * share }));
}
