import { AWASH, FLIGHT_MS, LAST_SHIP_MS, SINKING_MS } from '../board/effects/timing';
import { bell, bubble, echo, horns, type Voice } from './voices';

/** As on the boards, `own` is what happens to the player's fleet, and `enemy` to the other. */
export type Cue =
  | `${'shot' | 'hit' | 'sinking' | 'last-ship'}.${'own' | 'enemy'}`
  | 'splash'
  | 'tick'
  | 'turn'
  | 'win'
  | 'loss'
  | 'chat';

interface Sound {
  /** A `shot` and a `signal` begin at once, an `answer` as the shell lands, and a `remark` in turn. */
  readonly role: 'shot' | 'signal' | 'answer' | 'remark';
  /** Seconds until a remark may begin, over this one's tail. */
  readonly beat: number;
  readonly voices: readonly Voice[];
}

export const FLIGHT = FLIGHT_MS / 1000;
const LAST_SHIP = LAST_SHIP_MS / 1000;
/** From the blast until the water reaches the deck. */
const FLOOD = (SINKING_MS * AWASH) / 1000 - FLIGHT;

const GUN: readonly Voice[] = [
  { timbre: 'triangle', hertz: [260, 55], gain: 0.3, at: 0, attack: 0.003, length: 0.28 },
  { timbre: 'lowpass', hertz: [1600, 300], gain: 0.4, at: 0, attack: 0.002, length: 0.18 },
];

function whistle(from: number, to: number, gain: number): Voice {
  return {
    timbre: 'sine',
    hertz: [from, to],
    gain,
    at: 0,
    attack: FLIGHT * 0.8,
    length: FLIGHT * 1.4,
  };
}

const BLAST: readonly Voice[] = [
  { timbre: 'bandpass', hertz: [2600, 900], gain: 0.3, at: 0, attack: 0.002, length: 0.2 },
  { timbre: 'lowpass', hertz: [2200, 160], gain: 0.55, at: 0, attack: 0.01, length: 0.9 },
  { timbre: 'triangle', hertz: [130, 42], gain: 0.3, at: 0, attack: 0.005, length: 0.7 },
];

/** Struck steel rings at pitches that are out of tune with each other. */
const CLANG = [183, 271, 437, 659].map((hertz): Voice => ({
  timbre: 'triangle',
  ...{ hertz: [hertz, hertz * 0.94], gain: 0.08, at: 0, attack: 0.002, length: 0.8 },
}));

const GOING_UNDER: readonly Voice[] = [
  ...BLAST,
  ...[0.2, 0.29, 0.38].flatMap((seconds) => echo(BLAST, seconds, 0.3)),
  { timbre: 'lowpass', hertz: [900, 140], gain: 0.45, at: FLOOD, attack: 0.4, length: 1.9 },
  ...[420, 300, 360, 240, 330, 200, 160].map((hertz, index) =>
    bubble(FLOOD + 0.2 + index * 0.18, hertz),
  ),
];

const PING = bell('E6', 0, 1.1, 0.1);
const KLAXON: readonly Voice[] = [
  { timbre: 'brass', hertz: [300, 520], gain: 0.09, at: 0, attack: 0.05, hold: 0.22, length: 0.42 },
];

export const SOUNDS: Readonly<Record<Cue, Sound>> = {
  'shot.enemy': { role: 'shot', beat: FLIGHT, voices: [...GUN, whistle(900, 1500, 0.025)] },
  'shot.own': {
    role: 'shot',
    beat: FLIGHT,
    voices: [...echo(GUN, 0, 0.4), whistle(2000, 800, 0.07)],
  },
  splash: {
    role: 'answer',
    beat: 0.3,
    voices: [
      bubble(0, 320),
      { timbre: 'bandpass', hertz: [900, 3200], gain: 0.45, at: 0.02, attack: 0.05, length: 0.6 },
      { timbre: 'bandpass', hertz: [4200, 2400], gain: 0.14, at: 0.35, attack: 0.12, length: 0.6 },
    ],
  },
  'hit.enemy': { role: 'answer', beat: 0.35, voices: [...BLAST, ...bell('G5', 0.1, 0.4, 0.06)] },
  'hit.own': { role: 'answer', beat: 0.35, voices: [...BLAST, ...CLANG] },
  'sinking.enemy': {
    role: 'answer',
    beat: 0.95,
    voices: [
      ...GOING_UNDER,
      ...horns(['G4'], 0.25, 0.05, 0.1),
      ...horns(['C5'], 0.37, 0.05, 0.1),
      ...horns(['C5', 'E5'], 0.49, 0.25, 0.07),
    ],
  },
  'sinking.own': {
    role: 'answer',
    beat: 0.95,
    voices: [
      ...GOING_UNDER,
      ...CLANG,
      {
        timbre: 'brass',
        hertz: [196, 82],
        gain: 0.14,
        at: 0.25,
        attack: 0.1,
        hold: 0.6,
        length: 1.7,
      },
    ],
  },
  'last-ship.enemy': {
    role: 'signal',
    beat: 0,
    voices: [...echo(PING, LAST_SHIP), ...echo(PING, LAST_SHIP + 0.6, 0.6)],
  },
  'last-ship.own': {
    role: 'signal',
    beat: 0,
    voices: [0, 0.45, 0.9].flatMap((seconds) => echo(KLAXON, LAST_SHIP + seconds)),
  },
  tick: { role: 'signal', beat: 0.1, voices: bell('C5', 0, 0.2, 0.12) },
  turn: {
    role: 'remark',
    beat: 0.2,
    voices: [...bell('A5', 0, 0.4, 0.1), ...bell('D6', 0.11, 0.6, 0.1)],
  },
  win: {
    role: 'remark',
    beat: 1,
    voices: [
      ...[0, 0.13, 0.26].flatMap((at) => horns(['G3', 'G4'], at, 0.04, 0.07)),
      ...horns(['E4', 'C5'], 0.39, 0.2, 0.08),
      ...horns(['G4', 'E5'], 0.78, 0.08, 0.08),
      ...horns(['C3', 'C4', 'G4', 'E5', 'G5'], 1, 0.7, 0.05),
      ...(['C6', 'E6', 'G6'] as const).flatMap((note, index) =>
        bell(note, 1 + index * 0.1, 1.2, 0.05),
      ),
    ],
  },
  loss: {
    role: 'remark',
    beat: 1,
    voices: [
      ...horns(['G3', 'E4'], 0, 0.22, 0.06),
      ...horns(['F3', 'D4'], 0.42, 0.22, 0.06),
      ...horns(['A2', 'E3', 'C4'], 0.84, 0.7, 0.05),
      ...bell('A3', 0.84, 2, 0.14),
    ],
  },
  chat: { role: 'signal', beat: 0, voices: bell('E5', 0, 0.25, 0.07) },
};

export function lengthOf(cue: Cue): number {
  return Math.max(...SOUNDS[cue].voices.map(({ at, length }) => at + length));
}
