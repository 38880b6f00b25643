import { TYPE, parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Locator } from '@playwright/test';
import { en } from '../../locales/en';
import type { Screen, View } from '../../src/machine/api/view';
import { FakeApp, OLD_HAND, expect } from './fake-app';

const GROWTH = 0.4;

/** English has none of these, and together they are as wide as its average letter. */
export const PADDING = 'éñîà';

/** The pseudo-language is served in place of this one's catalogue. */
const STAND_IN = 'de';
const STAND_IN_FILE = `**/assets/${STAND_IN}-*.js`;

/** Each word grows, since a longer word is harder to fit than another word: "Fire" is "Fireéñ". */
function lengthened(message: string): string {
  let owed = 0;
  function padWord(word: string): string {
    owed += word.length * GROWTH;
    const count = Math.ceil(owed);
    owed -= count;
    return word.replace(/[a-z]+/i, `$&${PADDING.repeat(count).slice(0, count)}`);
  }
  function pad(elements: MessageFormatElement[]): void {
    for (const element of elements) {
      if (element.type === TYPE.literal) {
        element.value = element.value.replace(/[^a-z]*[a-z]+[^a-z]*/gi, padWord);
      } else if (element.type === TYPE.tag) {
        pad(element.children);
      } else if (element.type === TYPE.plural || element.type === TYPE.select) {
        for (const option of Object.values(element.options)) pad(option.value);
      }
    }
  }
  const elements = parse(message);
  pad(elements);
  return printAST(elements);
}

/** A pattern for English words, however they are padded. Numbers have the stand-in's marks. */
const padded = (words: string): string =>
  words.replace(/[^\w\s]/gu, '.').replace(/[a-z]+/gi, `$&[${PADDING}]*`);

/** An app whose every message is 40% longer than in English. A test still names things in English. */
export class PseudoApp extends FakeApp {
  /** Lends the page of an app that has shown nothing yet. */
  static async during(app: FakeApp, use: (pseudo: PseudoApp) => Promise<void>): Promise<void> {
    const messages = Object.entries(en).map(([code, message]) => [code, lengthened(message)]);
    const body = `export default ${JSON.stringify(Object.fromEntries(messages))}`;
    const contentType = 'text/javascript; charset=utf-8';
    await app.page.route(STAND_IN_FILE, (route) => route.fulfill({ body, contentType }));
    try {
      await use(new PseudoApp(app.window));
      expect(await app.page.title()).toContain(PADDING);
    } finally {
      await app.page.unroute(STAND_IN_FILE);
    }
  }

  override show(screen: Screen, rest?: Partial<View>): Promise<void> {
    const preferences = { ...(rest?.preferences ?? OLD_HAND), language: STAND_IN } as const;
    return super.show(screen, { ...rest, preferences });
  }

  override button(name: string): Locator {
    return this.page.getByRole('button', { name: new RegExp(`^${padded(name)}$`) });
  }

  override textbox(name: string): Locator {
    return this.page.getByRole('textbox', { name: new RegExp(`^${padded(name)}$`) });
  }

  override text(words: string): Locator {
    return this.page.getByText(new RegExp(padded(words), 'i'));
  }
}
