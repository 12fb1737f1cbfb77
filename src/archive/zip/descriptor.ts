// A zip written as a stream states each entry's checksum and sizes only after its data.
import { uintAt } from '../../text/bytes';
import type { ByteReader } from '../byte-reader';
import { DATA_DESCRIPTOR, signatureAt } from './records';

const SHORTEST_DESCRIPTOR_BYTES = 16;
const SIGNATURE_START = DATA_DESCRIPTOR & 0xff;

/** Reads a descriptor as far as its checksum; the search for the next header steps over the sizes. */
export async function readDescriptorCrc(reader: ByteReader): Promise<number> {
  const first = signatureAt(await reader.require(4, 'zip'));
  return first === DATA_DESCRIPTOR ? uintAt(await reader.require(4, 'zip'), 0, 4) : first;
}

/** Data with no end of its own runs up to a descriptor that states the length so far. */
export async function* untilDescriptor(reader: ByteReader): AsyncGenerator<Uint8Array> {
  const start = reader.position;
  while (await reader.fill(SHORTEST_DESCRIPTOR_BYTES)) {
    const bytes = reader.peek();
    const end = bytes.length - SHORTEST_DESCRIPTOR_BYTES + 1;
    for (
      let i = bytes.indexOf(SIGNATURE_START);
      i >= 0 && i < end;
      i = bytes.indexOf(SIGNATURE_START, i + 1)
    ) {
      const length = (reader.position + i - start) % 2 ** 32;
      if (signatureAt(bytes, i) !== DATA_DESCRIPTOR || uintAt(bytes, i + 8, 4) !== length) continue;
      yield reader.take(i);
      return;
    }
    yield reader.take(end);
  }
  yield reader.take();
  throw reader.shortfall('zip');
}
