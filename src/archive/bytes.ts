export function startsWith(bytes: Uint8Array, magic: readonly number[], offset = 0): boolean {
  for (let i = 0; i < magic.length; i++) if (bytes[offset + i] !== magic[i]) return false;
  return true;
}

export function firstNonZero(bytes: Uint8Array): number {
  for (let i = 0; i < bytes.length; i++) if (bytes[i] !== 0) return i;
  return -1;
}

export function blobOf(pieces: (Uint8Array | Blob)[]): Blob {
  return new Blob(pieces as BlobPart[]);
}

export async function bytesOf(blob: Blob, start: number, end?: number): Promise<Uint8Array> {
  return new Uint8Array(await blob.slice(start, end).arrayBuffer());
}
