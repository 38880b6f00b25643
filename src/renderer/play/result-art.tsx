import { memo, useId, type CSSProperties, type ReactNode } from 'react';
import { seededRandom } from '../../game/random';
import { WARSHIP } from '../layout/backdrop';
import type { Mood } from './story';
import './result-art.css';

const COLOURS = ['#ffc857', '#ff6b5e', '#fff', '#4fd6a0', '#58b8ff'];
const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
const colourAt = (index: number): string | undefined => COLOURS[index % COLOURS.length];

/** A wave as wide as the picture and a little more, so that it can drift. */
const waveAt = (y: number): string => `M-80 ${String(y)}q20-9 40 0${'t40 0'.repeat(19)}V260H-80Z`;

/** A line of flags from the masthead down to the deck, in the ship's own units. */
function Flags({ toX, toY }: { toX: number; toY: number }): ReactNode {
  const [fromX, fromY, flags] = [260, -206, 9];
  return (
    <>
      <path className="result-rope" d={`M${[fromX, fromY, toX, toY].join(' ')}`} />
      {count(flags).map((flag) => {
        const along = (flag + 0.8) / (flags + 0.6);
        const at = [fromX + (toX - fromX) * along, fromY + (toY - fromY) * along].join(' ');
        const slope = (toY - fromY) / (toX - fromX);
        const cloth = `m-11 ${String(-11 * slope)}l22 ${String(22 * slope)}l-11 ${String(26 - 11 * slope)}Z`;
        return <path key={flag} d={`M${at}${cloth}`} fill={colourAt(flag)} />;
      })}
    </>
  );
}

function Firework({ x, y, order }: { x: number; y: number; order: number }): ReactNode {
  return (
    <g transform={`translate(${[x, y].join(' ')})`} stroke={colourAt(order)}>
      <g className="result-firework" style={{ '--order': order } as CSSProperties}>
        {count(12).map((spark) => (
          <path key={spark} d="M0 15v15m0 10v.1" transform={`rotate(${String(spark * 30)})`} />
        ))}
      </g>
    </g>
  );
}

/** The flagship comes home at sunrise, dressed with flags. */
function Homecoming(): ReactNode {
  return (
    <>
      <g transform="translate(320 196)">
        <g className="result-rays">
          {count(18).map((ray) => (
            <path key={ray} d="M0 0l-42-500h84Z" transform={`rotate(${String(ray * 20)})`} />
          ))}
        </g>
        <circle className="result-sun" r="140" />
      </g>
      <Firework x={72} y={62} order={0} />
      <Firework x={570} y={70} order={3} />
      <Firework x={160} y={-6} order={1} />
      <Firework x={486} y={-2} order={2} />
      <g className="result-boat">
        <g transform="translate(88 208) scale(.83)">
          <Flags toX={4} toY={-48} />
          <Flags toX={556} toY={-38} />
          <path className="result-hull" d={WARSHIP} />
        </g>
      </g>
    </>
  );
}

/** The crew is safe, and rows for the lighthouse. */
function Lifeboat(): ReactNode {
  return (
    <>
      <path
        className="result-stars"
        d="M46 24h.1M98 112h.1M224-46h.1M262 56h.1M338-10h.1M404 54h.1M466-64h.1M596 8h.1M30 134h.1M60-80h.1M520-12h.1M590-88h.1"
      />
      <path className="result-sun" d="M132-44a45 45 0 1 0 42 63a37 37 0 0 1-42-63Z" />
      <path className="result-beam" d="M536 92 0 84v160Z" />
      <path className="result-hull" d="M452 210q26-34 62-36h52q40 4 74 20v20Z" />
      <path fill="#eef4f8" d="M520 176l6-74h20l6 74Z" />
      <path
        fill="#ff6b5e"
        d="M522 152l1-16h26l1 16ZM524.5 120l1.5-18h20l1.5 18ZM523 84l13-13 13 13Z"
      />
      <path className="result-sun" d="M527 84h18v18h-18Z" />
      <g className="result-boat result-lifeboat">
        {[246, 282, 318].map((x) => (
          <g key={x} transform={`translate(${String(x)} 0)`}>
            <path fill="#ffc857" d="M-12 186v-12q0-10 12-10t12 10v12Z" />
            <circle cy="156" r="9" fill="#e8b48c" />
            <path fill="#fff" d="M-10 152q0-9 10-9t10 9Z" />
          </g>
        ))}
        <path className="result-rope" d="M212 182v-58" />
        <path fill="#58b8ff" d="M212 124l-30 9 30 10Z" />
        <path fill="#ff8a4c" d="M200 178q84 10 168-6-10 30-42 38H218q-14-12-18-32Z" />
        <path className="result-rope" d="M286 176l-30 36M322 174l-30 36" />
      </g>
    </>
  );
}

function AtAnchor(): ReactNode {
  return <path className="result-hull" d={WARSHIP} transform="translate(124 206) scale(.7)" />;
}

const SCENES = { win: Homecoming, loss: Lifeboat, undecided: AtAnchor };

function Confetti(): ReactNode {
  const random = seededRandom('confetti');
  return (
    <div className="result-confetti" aria-hidden>
      {count(48).map((piece) => {
        const flight = { '--across': random(), '--up': random(), '--wait': random() };
        return <i key={piece} style={{ ...flight, background: colourAt(piece) }} />;
      })}
    </div>
  );
}

interface ResultArtProps {
  mood: Mood;
  confetti: boolean;
  /** Stands on the water, in place of the boat. */
  children: ReactNode;
}

/** The picture at the head of a result card. It moves for a few seconds, and is then still. */
export const ResultArt = memo(function ResultArt(props: ResultArtProps): ReactNode {
  const { mood, confetti, children } = props;
  const sky = useId();
  const Scene = SCENES[mood];
  return (
    <div className="result-art" data-boat={!children}>
      <svg viewBox="0 -120 640 360" preserveAspectRatio="xMidYMax slice" aria-hidden>
        <linearGradient id={sky} x2="0" y2="1">
          <stop stopColor="var(--zenith)" />
          <stop offset="0.85" stopColor="var(--horizon)" />
        </linearGradient>
        <rect y="-120" width="640" height="360" fill={`url(#${sky})`} />
        <path className="result-wave far" d={waveAt(194)} />
        <Scene />
        <path className="result-wave" d={waveAt(204)} />
      </svg>
      {children}
      {confetti && <Confetti />}
    </div>
  );
});
