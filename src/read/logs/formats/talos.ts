import { COLON, isDigit } from '../../../text/ascii';
import type { LineFormat } from '../line';
import { readLevelWord } from '../line-levels';
import { readDateTime } from '../line-times';

/** `talosctl dmesg`, with or without the node before it: `kern:    info: [2026-02-09T03:06:56.96Z]: text` */
export const talos: LineFormat = {
  starts: 'kud123456789',
  read(line) {
    if (line.layers > 0) return false;
    if (isDigit(line.peek()) && !(line.skipWord(COLON) && line.skip(': '))) return false;
    const isKernel = line.skip('kern:');
    if (!isKernel && !line.skip('user:') && !line.skip('daemon:')) return false;
    line.skipSpaces();
    const level = readLevelWord(line);
    if (!level || !line.skip(': [') || !readDateTime(line)) return false;
    line.skip(']:');
    // Talos writes all of its own messages to the ring buffer as warnings.
    if (isKernel) line.level = level;
    return true;
  },
};
