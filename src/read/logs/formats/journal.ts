import { COLON, isLetter, OPENING_BRACKET, SPACE, isDigit } from '../../../text/ascii';
import { PLACEHOLDER_YEAR } from '../../../time/calendar';
import type { Line, LineFormat } from '../line';
import { midnightMs, noteIfValid, readClockMs, readMonth } from '../line-times';

/** The journal's short and short-precise forms, and syslog: `Nov 20 06:53:36 node1 rke2[8828]: text` */
export const journal: LineFormat = {
  starts: 'JFMASOND',
  read(line) {
    const month = readMonth(line);
    if (month < 0 || !line.skipSpaces()) return false;
    const day = line.number(1, 2);
    line.skipSpaces();
    if (!noteIfValid(line, 'yearless', midnightMs(PLACEHOLDER_YEAR, month, day) + readClockMs(line)))
      return false;
    if (line.layers === 0) readHostAndUnit(line, true);
    return true;
  },
};

/** A journal line whose time, and maybe host, were not copied: `kubelet[2281]: text` */
export const journalTail: LineFormat = {
  starts: 'abcdefghijklmnopqrstuvwxyz',
  read(line) {
    const start = line.at;
    if (line.layers > 0) return false;
    // A host that the copy cut into would be a wrong node name, so it is passed over.
    if (readUnit(line, false)) return true;
    line.at = start;
    return line.skipWord(COLON) && line.skipByte(SPACE) && readUnit(line, false);
  },
};

/** Reads ` node1 rke2[8828]:` after a time, or stays where it was. */
export function readHostAndUnit(line: Line, mayLackPid: boolean): void {
  const start = line.at;
  if (line.skipSpaces()) {
    const hostStart = line.at;
    const isName = isLetter(line.peek()) || isDigit(line.peek());
    line.skipWord(COLON);
    const hostEnd = line.at;
    if (isName && line.skipSpaces() && readUnit(line, mayLackPid || line.sees('kernel:'))) {
      line.hostStart = hostStart;
      line.hostEnd = hostEnd;
      return;
    }
  }
  line.at = start;
}

function readUnit(line: Line, mayLackPid: boolean): boolean {
  const start = line.at;
  for (let byte = line.peek(); byte > SPACE && byte !== COLON && byte !== OPENING_BRACKET; byte = line.peek())
    line.at++;
  const end = line.at;
  const hasPid = line.skipByte(OPENING_BRACKET) && line.number(1, 10) >= 0 && line.skip(']');
  if (end === start || !(hasPid || mayLackPid) || !line.skipByte(COLON) || line.peek() > SPACE) return false;
  line.unitStart = start;
  line.unitEnd = end;
  return true;
}
