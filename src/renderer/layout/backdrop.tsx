import { memo, type ReactNode } from 'react';
import './backdrop.css';

/** A battleship from the side, bow to the left, with its waterline on y = 0. */
export const WARSHIP = [
  'M0-46 150-36h410l-8 36H38Z',
  'M96-38l6-19h42l8 21ZM104-53l-52-13-1 4 52 14Z',
  'M160-36v-17l6-19h42l8 19v17ZM168-68l-54-17-1 4 54 18Z',
  'M222-36v-50h12v-22h-8v-12h18v-22h-6v-11h20v-57h3v20h17v3h-17v34h13v33h8v50h12v34Z',
  'M290-36v-28h14l6-52h30l-2 52h16l5-42h26l-2 42h12v-88h3v22h13v3h-13v63h22v28Z',
  'M440-36l6-20h42l6 20ZM486-52l52-10 1 4-52 11Z',
].join('');

const RIPPLES = 'M560 486h90m500 12h100M700 510h70m330 12h80M520 526h110M90 490h130m70 30h90';
const GLINTS = 'M900 470h170M925 484h120m-96 16h74m-88 18h96m-66 14h40';
const CLOUD = 'M0 0a22 22 0 0 1 24-26a32 32 0 0 1 60-10a24 24 0 0 1 38 14a16 16 0 0 1 20 22Z';
/** Around the muzzle of a gun that points up and to the left. */
const FLASH = 'M4 2-12-22-18-10-48-30-40-12-76-16-46 2-60 16-28 10-24 24Z';
const SHELL_PATH = 'M716 356Q520 250 372 392';
const SPLASH = 'M-34 0-44-26-24-14-26-52-10-28 0-74 10-28 26-52 24-14 44-26 34 0Z';
const LIGHTS = 'M70-22h190M310-22h210M238-114h26M242-97h30';

export const Backdrop = memo(function Backdrop(): ReactNode {
  return (
    <svg
      className="backdrop"
      viewBox="0 0 1280 760"
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden
    >
      <linearGradient id="sky" x2="0" y2="1">
        <stop stopColor="var(--sky-top)" />
        <stop offset="1" stopColor="var(--sky-low)" />
      </linearGradient>
      <linearGradient id="water" x2="0" y2="1">
        <stop stopColor="var(--water-top)" />
        <stop offset="0.42" stopColor="var(--water-low)" />
      </linearGradient>
      <rect width="1280" height="441" fill="url(#sky)" />
      <g fill="var(--cloud)">
        <path d={CLOUD} transform="translate(640 190) scale(.8)" />
        <path d={CLOUD} transform="translate(1250 170) scale(-1 1)" />
      </g>
      <g className="backdrop-sight" transform="translate(985 310)">
        <circle r="205" />
        <circle r="275" strokeDasharray="2 10" />
        <path d="M0-295v120M-295 0h120M175 0h120" />
      </g>
      <circle cx="985" cy="310" r="145" fill="var(--sun)" />
      <path d={WARSHIP} fill="var(--far-ship)" transform="translate(300 441) scale(-.3 .3)" />
      <rect y="440" width="1280" height="320" fill="url(#water)" />
      <path className="backdrop-ripples" d={RIPPLES} stroke="var(--ripple)" />
      <path className="backdrop-ripples" d={GLINTS} stroke="var(--sun)" />
      <path className="backdrop-shell" d={SHELL_PATH} />
      <path d={SPLASH} fill="var(--spray)" transform="translate(356 452) scale(.8)" />
      <g transform="translate(792 374) rotate(12)">
        <path d={FLASH} fill="#ff8a3d" />
        <path d={FLASH} fill="#ffe9a8" transform="scale(.55)" />
      </g>
      <g transform="translate(680 458)">
        <path d={WARSHIP} fill="var(--near-ship)" transform="scale(1 -.3)" opacity="0.25" />
        <path d={WARSHIP} fill="var(--near-ship)" />
        <path className="backdrop-lights" d={LIGHTS} />
      </g>
    </svg>
  );
});
