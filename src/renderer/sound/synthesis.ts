import { SOUNDS, type Cue } from './definitions';
import type { Voice } from './voices';

/** A voice decays to this share of its peak, which is too quiet to click when it stops. */
const TAIL = 0.002;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).forEach((_, index, samples) => {
      samples[index] = Math.random() * 2 - 1;
    });
    noises.set(context, noise);
  }
  return noise;
}

/** The strength of each harmonic of a horn. */
const BRASS = [0, 1, 0.8, 0.55, 0.35, 0.2, 0.1, 0.05];

function sourceOf(context: BaseAudioContext, type: Voice['timbre']) {
  if (type === 'brass') {
    const periodicWave = new PeriodicWave(context, { imag: BRASS });
    const tone = new OscillatorNode(context, { periodicWave });
    return { source: tone, tuned: tone };
  }
  if (type === 'sine' || type === 'triangle') {
    const tone = new OscillatorNode(context, { type });
    return { source: tone, tuned: tone };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const tuned = new BiquadFilterNode(context, { type });
  source.connect(tuned);
  return { source, tuned };
}

/** A way to the speakers through a limiter, so that sounds which overlap do not distort. */
export function openBus(context: BaseAudioContext): GainNode {
  const bus = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20 });
  // The limiter turns its output up, and this leaves room for the peaks that get past it.
  const trim = new GainNode(context, { gain: 0.75 });
  bus.connect(limiter).connect(trim).connect(context.destination);
  return bus;
}

/** Schedules a cue at a time on the clock of `output`'s context, which may be an offline one. */
export function synthesise(cue: Cue, output: AudioNode, time: number): void {
  const { context } = output;
  for (const { timbre, hertz, gain, at, attack, hold = 0, length } of SOUNDS[cue].voices) {
    const [start, end] = [time + at, time + at + length];
    const { source, tuned } = sourceOf(context, timbre);
    const envelope = new GainNode(context, { gain: 0 });
    tuned.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .setValueAtTime(gain, start + attack + hold)
      .exponentialRampToValueAtTime(gain * TAIL, end);
    tuned.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}
