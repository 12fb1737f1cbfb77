/** The template of the group that counts the error lines for which there was no room. */
export const OVERFLOW_TEMPLATE = 'Other errors, too varied to list';

const LONGEST_TEMPLATE_CHARS = 600;
const QUOTED_NAME = /(["'“])[\w./:@+-]{1,253}(\\{0,7}["'”])/g;
/** A whole word with a digit or a dash in it. Passing over the others here saves a call for each. */
const UNPLAIN_WORD = /\b(?=\w)(?<!\w[./:@+%-]+)(?=[A-Za-z_./:@+%]*[\d-])\w(?:[\w./:@+%-]*\w)?/g;
const TERM_WITH_DIGIT = /^(?:x509|k[38]s|rke2|ipv[46]|http2|sha256|base64|utf-?8|s3|ec2)$/i;
const NAMESPACED_NAME = /^[a-z-]{3,}\/[a-z.-]{3,}$/;

/** The message with its names, numbers and ids replaced by `…`, so that repeats of one message compare equal. */
export function templateOf(message: string): string {
  return message
    .slice(0, 4 * LONGEST_TEMPLATE_CHARS)
    .replace(QUOTED_NAME, '$1…$2')
    .replace(UNPLAIN_WORD, (word) => (isVariable(word) ? '…' : word))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/…(?:[ ,µ]{0,2}…|µs)+/g, '…')
    .trim()
    .slice(0, LONGEST_TEMPLATE_CHARS);
}

function isVariable(word: string): boolean {
  return /\d/.test(word) ? !TERM_WITH_DIGIT.test(word) : word.includes('-') && NAMESPACED_NAME.test(word);
}
