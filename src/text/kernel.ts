// The loops that every byte of a bundle passes through are WebAssembly text, because only that has instructions
// for sixteen bytes at once. Each `.wat` file only finds places; what they mean is decided by the file beside it.

/** What every kernel exports. It reads a text in windows, each copied to `text` in its own memory. */
export interface Kernel {
  memory: WebAssembly.Memory;
  text: Address;
}

export type Address = WebAssembly.Global & { value: number };

/** Small enough to stay in the processor's cache between the copy and the reading. Kernels leave room for it. */
export const WINDOW_BYTES = 32 << 10;

export function windowAt(bytes: Uint8Array, start: number): Uint8Array {
  return bytes.length <= WINDOW_BYTES ? bytes : bytes.subarray(start, start + WINDOW_BYTES);
}

const modules = new Map<Uint8Array, WebAssembly.Module>();

/** A new instance with its own memory. The kernel imports its callbacks from `host`. */
export function startKernel(code: Uint8Array<ArrayBuffer>, host: WebAssembly.ModuleImports = {}): unknown {
  const module = modules.get(code) ?? new WebAssembly.Module(code);
  modules.set(code, module);
  return new WebAssembly.Instance(module, { host }).exports;
}

/** The bytes of a module that the build has inlined. */
export function bytesOfDataUrl(url: string): Uint8Array<ArrayBuffer> {
  const text = atob(url.slice(url.indexOf(',') + 1));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}
