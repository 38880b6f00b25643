/** Nine digits, which can be read aloud in any language, in groups of three. */
export type RoomCode = string;

export const ROOM_CODES = 1e9;

export function formatRoomCode(number: number): RoomCode {
  return String(number)
    .padStart(9, '0')
    .replace(/(\d{3})(?=\d)/g, '$1-');
}

export function parseRoomCode(text: string): RoomCode | undefined {
  const digits = text.replace(/[ .-]/g, '');
  return /^\d{9}$/.test(digits) ? formatRoomCode(Number(digits)) : undefined;
}
