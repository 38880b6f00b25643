/** Any web page can open such a link, so one is only ever shown to the player, never followed. */
export const isInvite = (address: string): boolean => /^\s*battleship:/i.test(address);
