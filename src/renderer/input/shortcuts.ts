type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

type Shortcut = 'turn' | 'keys' | 'settings';

/**
 * A shortcut is on the key that types its character, and on the key in that character's place on
 * a US keyboard. Punctuation gives way to a Latin letter there: on Dvorak, Ctrl+W is not Ctrl+comma.
 */
export function shortcutOf(press: KeyPress): Shortcut | undefined {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = press;
  const isAt = (place: string): boolean => code === place && !/^[a-z]$/i.test(key);

  // Control with Alt is AltGr, which some keyboards need for a character.
  if (metaKey || (ctrlKey && !altKey)) return key === ',' || isAt('Comma') ? 'settings' : undefined;
  if (key === '?' || (shiftKey && isAt('Slash'))) return 'keys';
  return !altKey && (key.toLowerCase() === 'r' || code === 'KeyR') ? 'turn' : undefined;
}
