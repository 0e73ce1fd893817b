/** Runs the library. The first message is the compiled module, and each later one a request. */

import type { Reply } from "./protocol.ts";

interface Request {
  file?: ArrayBuffer;
}

interface Library {
  memory: WebAssembly.Memory;
  buffer(which: number, length: number): number;
  length(which: number): number;
  call(): void;
}

const [JSON_BUFFER, FILE_BUFFER] = [0, 1];
let library: Library;

function view(which: number, length = library.length(which)): Uint8Array {
  // Sizing a buffer may grow the memory, so that comes first.
  const address = library.buffer(which, length) >>> 0;
  return new Uint8Array(library.memory.buffer, address, length);
}

function answer({ file, ...request }: Request): Reply {
  const given = new Uint8Array(file ?? new ArrayBuffer(0));
  const text = new TextEncoder().encode(JSON.stringify(request));
  view(JSON_BUFFER, text.length).set(text);
  view(FILE_BUFFER, given.length).set(given);
  library.call();
  const made = view(FILE_BUFFER).slice();
  if (made.length > 0) return { value: new Blob([made]) };
  return JSON.parse(new TextDecoder().decode(view(JSON_BUFFER)));
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  try {
    if (data instanceof WebAssembly.Module) {
      library = new WebAssembly.Instance(data).exports as unknown as Library;
    } else {
      postMessage(answer(data));
    }
  } catch (cause) {
    postMessage({ error: String(cause), crashed: true } satisfies Reply);
  }
};
