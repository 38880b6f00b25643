import { useMediaQuery } from '../input/use-media-query';

const UPRIGHT = [
  '(pointer: coarse) and (orientation: portrait)',
  // In some browsers the keyboard leaves an upright phone's page wider than it is tall.
  '(pointer: coarse) and (width < 480px)',
  '(width < 600px) and (height >= 540px)',
].join();
const SIDEWAYS = '(pointer: coarse) and (height < 540px), (pointer: coarse) and (width < 960px)';

/**
 * How a screen that has room for only one large board is held. A window that is merely zoomed in
 * is neither: its player wants things larger, so it scrolls instead.
 */
export function useHandheld(): 'upright' | 'sideways' | undefined {
  const [isUpright, isSideways] = [useMediaQuery(UPRIGHT), useMediaQuery(SIDEWAYS)];
  if (isUpright) return 'upright';
  return isSideways ? 'sideways' : undefined;
}
