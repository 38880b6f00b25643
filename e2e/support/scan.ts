import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** What a camera would read from the whole window, once it shows a QR code. */
export async function scan(page: Page): Promise<string | undefined> {
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveJSProperty('complete', true);
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const pixels = Uint8ClampedArray.from(data);
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
