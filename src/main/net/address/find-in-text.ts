/** Something in a text that is written like an address. It may yet be a wrong one. */
export interface Mention {
  /** With its scheme, if it has one. */
  readonly host: string;
  /** More than one only if they differ, as in `host:5000:6000`. */
  readonly ports: readonly string[];
  /** With its leading slash, or empty. */
  readonly path: string;
}

/** Chat programs make a link of a host, and may leave its port or its room outside. */
const SLACK_AUTOLINK = /<https?:\/\/([^|>]+)\|\1>/g;
const MARKDOWN_AUTOLINK = /\[([^\]]+)\]\(https?:\/\/\1\/?\)/g;
const MARKUP_INSIDE = /\\(?=\p{P})|[*`]+(?=[:/]\d)|(?<=[:/])[*`]+(?=\d)/gu;
/** These scripts put no space between a word and an address. Nor does an ellipsis. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}]+|\.{2,}/gu;

const IPV6 = String.raw`(?:[\da-f]{1,4}:){7}[\da-f]{1,4}|[\da-f:]{0,34}::[\da-f:]{0,33}[\da-f]`;
const LABEL = String.raw`[\p{L}\d][\p{L}\p{Mn}\p{Mc}\d]*`;
/** A mistyped port, as in `:50 00` or `:abc`, is taken whole so that it is refused. */
const PORT = String.raw`:\d{1,3}[ .,]\d{1,3}(?![\d-])|:-?[\p{L}\d]+|(?: ?: | :|[,;]? )\d{4,5}(?![\d-])`;

/** A host is an IPv6 address, a name with dots, or a plain word that has a port or a room. */
const HOSTS = [
  String.raw`\[[\da-f]*:[\da-f]*:[\da-f:.]*(?:%[\w.-]+)?\]`,
  String.raw`(?:${IPV6})(?![\p{L}\d])`,
  String.raw`${LABEL}(?:[_-]+${LABEL})*(?:[.@]${LABEL}(?:[_-]+${LABEL})*)+`,
  String.raw`localhost(?![\p{L}\d-])`,
  String.raw`(?!port:|[\da-f]+:)\p{L}[\p{L}\d_-]*(?=:\d{4,5}\b|/\d{3}-\d{3}-)`,
];
const MENTION = new RegExp(
  String.raw`(?<![\p{L}\d])(?<host>(?:(?:[a-z]+:)?/+)?(?:${HOSTS.join('|')}))` +
    String.raw`(?<ports>(?:${PORT})(?::\d+)*)?(?<path>/[\p{L}\d/.-]*[\p{L}\d])?`,
  'giu',
);

/** The parts that people give apart from the host: "example.org, port 5000, code 482-913-057". */
const LOOSE_PORT = /(?<=\bport:? ?)\d+/gi;
const LOOSE_ROOM = /(?<![\w-]|\w[./])\d{3}[ -]?\d{3}[ -]?\d{3}(?![\w-])/g;

const IP_ADDRESS = /(?:^|\/)\d+(?:\.\d+){3,}$|:(?!\/)/;
const DOMAIN = /(?:localhost|\.\p{L}{2,})$/iu;
/** A price, a score or a version. */
const NUMBER = /^v?\d+\.\d+$/i;

const distinct = (found: string[] | null): string[] => [...new Set(found)];

export const roomCodesIn = (text: string): string[] => distinct(text.match(LOOSE_ROOM));

function isSurelyAddress({ host, ports, path }: Mention): boolean {
  if (/^battleship:/i.test(host) || IP_ADDRESS.test(host)) return true;
  return !NUMBER.test(host) && (ports.length > 0 || /^\/(?:\d{3}-|\d{9}|[\da-f]{64})/i.test(path));
}

/** Finds what is written like an address in a text that `foldTyped` has been over. */
export function findMentions(folded: string): Mention[] {
  const text = folded
    .replace(SLACK_AUTOLINK, '$1')
    .replace(MARKDOWN_AUTOLINK, '$1')
    .replace(MARKUP_INSIDE, '')
    .replace(UNSPACED, ' ');
  const all = Array.from(text.matchAll(MENTION), ({ groups = {} }): Mention => {
    const { host = '', ports = '', path = '' } = groups;
    const each = ports.replace(/^[ ,;:]+/, '').split(':');
    return { host, ports: distinct(each.filter((port) => port !== '')), path };
  });

  // A bare name may as well be a file or a web site, so it counts only if there is nothing surer.
  const sure = all.filter(isSurelyAddress);
  const found = sure.length > 0 ? sure : all.filter(({ host }) => DOMAIN.test(host));

  const loosePorts = distinct(text.match(LOOSE_PORT));
  const looseRooms = roomCodesIn(text).map((code) => `/${code}`);
  return found.flatMap(({ host, ports, path }) => {
    const paths = path === '' && looseRooms.length > 0 ? looseRooms : [path];
    return paths.map((each) => ({
      host,
      ports: ports.length > 0 ? ports : loosePorts,
      path: each,
    }));
  });
}
