import {
  AT_SIGN,
  COLON,
  DASH,
  DOT,
  GREATER_THAN,
  isLetter,
  NEWLINE,
  OPENING_BRACE,
  QUOTE,
  SLASH,
  UNDERSCORE,
} from '../../text/ascii';
import { hasTextAt, lineEndAt, lineStartAt } from '../../text/bytes';

/** How much has to be decoded and masked: the line and its neighbour, or the whole segment. */
export type Reach = 'line' | 'segment';

/** A word without which one of `maskSecrets`' rules cannot apply, and a cheap look at what surrounds it. */
export interface Trigger {
  /** At least four characters, matched in any case. */
  word: string;
  /** Where the four windows that find it start, if those at its end are common in ordinary text. */
  firstWindow?: number;
  reach(bytes: Uint8Array, start: number, end: number): Reach | undefined;
}

const isSpace = (byte = 0): boolean => byte === 0x20 || byte === 0x09;
const exactly = (word: string, reach: Reach = 'line'): Trigger => ({
  word,
  reach: (bytes, start) => (hasTextAt(bytes, start, word) ? reach : undefined),
});

/** What follows a key that holds no text, as in a pod's dump, or a quoted name in a sentence. */
const NO_VALUES = ['":{', ':nil,', ':  nil,', ':\n', ': {}\n', '\\" not'];

/** A key matters where it ends its word and is no mere word of a sentence. */
function keyReach(bytes: Uint8Array, start: number, end: number): Reach | undefined {
  const next = bytes[end];
  if (isLetter(next) || next === DASH || next === SLASH || next === DOT || next === UNDERSCORE)
    return undefined;

  if (NO_VALUES.some((opening) => hasTextAt(bytes, end, opening))) return undefined;
  const isBareWord = isSpace(bytes[start - 1]) && isSpace(next) && isLetter(bytes[end + 1]);
  return isBareWord ? undefined : 'line';
}

/** The word also marks Rancher's `token-x7k2p:…`, and a bootstrap token in a sentence. */
function tokenReach(bytes: Uint8Array, start: number, end: number): Reach | undefined {
  if (bytes[end] === DASH) return bytes[end + 6] === COLON ? 'line' : undefined;
  return bytes[end + 7] === DOT && isSpace(bytes[end]) ? 'line' : keyReach(bytes, start, end);
}

/** `secret` alone names a Secret; it is a key only as the end of a longer one. */
function secretReach(bytes: Uint8Array, start: number, end: number): Reach | undefined {
  const before = bytes[start - 1];
  if (hasTextAt(bytes, start - 1, '"Secret'))
    return isLetter(bytes[end]) && !hasTextAt(bytes, end, 'List') ? undefined : 'line';
  return isLetter(before) || before === DASH || before === UNDERSCORE
    ? keyReach(bytes, start, end)
    : undefined;
}

/** `data` opens a Secret's values as a key of its own, not as the end of `metadata`. */
function dataReach(bytes: Uint8Array, start: number, end: number): Reach | undefined {
  const before = bytes[start - 1] ?? 0;
  const isOwnKey = before <= QUOTE || before === GREATER_THAN || before > 0x7f;
  if (!hasTextAt(bytes, start - 6, 'stringD') && !(isOwnKey && hasTextAt(bytes, start, 'data')))
    return undefined;
  let at = end;
  while (at < end + 8 && (bytes[at] === QUOTE || (bytes[at] ?? 0) > 0x7f)) at++;
  if (bytes[at++] !== COLON) return undefined;
  if (isSpace(bytes[at])) at++;
  if (bytes[at] === OPENING_BRACE) at++;
  // On one line, a Secret is found by its kind or its type.
  return bytes[at] === NEWLINE && !isConfigMapData(bytes, start, at) ? 'segment' : undefined;
}

/** kubectl sorts keys, so a ConfigMap's kind comes right after its data. Bundles hold megabytes of them. */
function isConfigMapData(bytes: Uint8Array, keyStart: number, lineEnd: number): boolean {
  const indent = keyStart - lineStartAt(bytes, keyStart);
  if (indent > 2) return false;
  let start = lineEnd + 1;
  while (bytes[start] === NEWLINE || (isSpace(bytes[start]) && isSpace(bytes[start + indent])))
    start = lineEndAt(bytes, start) + 1;
  return hasTextAt(bytes, start + indent, 'kind: ConfigMap\n');
}

const KEYS = [
  'password',
  'passwd',
  'passphrase',
  'secretkey',
  'secret_key',
  'secret-key',
  'accesskey',
  'access_key',
  'access-key',
  'apikey',
  'api_key',
  'api-key',
  'key-data',
  'certificatekey',
  'certificate-key',
  'privatekey',
  'private_key',
  'private-key',
  'dockerconfigjson',
  'dockercfg',
  '_pass',
  '_pwd',
  ';pwd',
];
const TOKEN_OPENINGS = [
  'eyJhb',
  'eyJ0e',
  'eyJra',
  'eyJ4N',

  'Bearer ',
  'bearer ',
  'Basic ',
  'AIzaSy',
  'ya29.',
  'dckr_pat_',
  'sk_live_',
  'AGE-SECRET-KEY-',
  'AKIA',
  'hooks.slack',
  'sig=',
  'Signature=',
  'ookie:',
  'curl ',
  '-creds',
  ' login ',
  'sshpass',
  'ion: token',
  'ion: Token',
  'github_pat_',
  'glpat-',
  'xoxb-',
  'xoxp-',
  'LS0tLS1CRUdJTi',
  '"Opaque',
  '"auth"',
  '"auth\\',
];

export const TRIGGERS: Trigger[] = [
  ...KEYS.map((word) => ({ word, reach: keyReach })),
  ...TOKEN_OPENINGS.map((word) => exactly(word)),
  { word: 'accountkey', firstWindow: 5, reach: keyReach },
  ...['ghp_', 'gho_', 'ghs_', 'ghu_', 'hvs.'].map((word) => ({ ...exactly(word), firstWindow: -2 })),
  { ...exactly('::server:'), firstWindow: -2 },
  { ...exactly('::node:'), firstWindow: -2 },
  { ...exactly('sha256~'), firstWindow: 1 },
  { ...exactly('kubeconfig-u-'), firstWindow: 7 },
  { ...exactly('kubeconfig-user-'), firstWindow: 7 },
  { word: 'token', reach: tokenReach },
  { word: 'secret', reach: secretReach },
  { word: 'data:', reach: (bytes, start, end) => dataReach(bytes, start, end - 1) },
  { word: 'data"', reach: (bytes, start, end) => dataReach(bytes, start, end - 1) },

  exactly('data\xe2\x80\x9d', 'segment'),
  exactly('PRIVATE KEY', 'segment'),
];

/** Whether the `@` at `at` ends a URL's user and password, or a user as long as a token. */
export function endsUrlCredentials(bytes: Uint8Array, at: number): boolean {
  let hasColon = false;
  for (let before = at - 1; before > 1 && at - before < 800; before--) {
    const byte = bytes[before] ?? 0;
    if (byte === SLASH) return (hasColon || at - before > 20) && hasTextAt(bytes, before - 2, '://');
    if (byte <= 0x20 || byte === AT_SIGN) return false;
    hasColon ||= byte === COLON;
  }
  return false;
}
