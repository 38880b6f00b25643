import { expect, it } from 'vitest';
import { PHRASES } from './phrases';

it('sends each phrase as the line by which other apps recognise it', () => {
  expect(Object.fromEntries(PHRASES.map(({ code, line }) => [line, code]))).toMatchObject({
    'Good luck': 'phrase.good-luck',
    'Good shot': 'phrase.good-shot',
    'Good game': 'phrase.good-game',
    'So close': 'phrase.so-close',
    'Oh no': 'phrase.oh-no',
    Thanks: 'phrase.thanks',
  });
});
