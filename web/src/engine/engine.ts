/** The library, behind workers. Its code is held in memory, so a new worker needs no network. */

import withVectors from "../../.cache/engine.wasm?url";
import plain from "../../.cache/plain-engine.wasm?url";
import { phrase, Refusal } from "./phrase.ts";
import type { Arguments, Call, Phrase, Reply, Value } from "./protocol.ts";
import LibraryWorker from "./worker.ts?worker&inline";

async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address).catch(() => undefined);
  if (!response) throw new Refusal(phrase("server-unreachable"));
  if (!response.ok) throw new Refusal(phrase("server-answered", { status: response.status }));
  // Not streamed, which would fail on a server that does not know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** On an old processor the browser refuses vector instructions. */
export const library: Promise<WebAssembly.Module> = compile(withVectors).catch((cause) =>
  cause instanceof WebAssembly.CompileError ? compile(plain) : Promise.reject(cause),
);

/** One worker, which takes calls in turn. */
class Engine {
  private worker: Worker | undefined;
  private last: Promise<unknown> = library;

  /** A signal cancels a call that has begun by ending the worker, and the next call starts another. */
  ask<Name extends Call>(
    call: Name,
    request: Arguments<Name>,
    signal?: AbortSignal,
  ): Promise<Value<Name>> {
    const send = () => this.send({ call, ...request }, signal);
    const value = this.last.then(send, send);
    this.last = value;
    return value as Promise<Value<Name>>;
  }

  private async send({ file, ...call }: { file?: Blob }, signal?: AbortSignal): Promise<unknown> {
    const module = await library;
    // In a page that is opened from disk, WebKit lets no worker read a file.
    const request = { ...call, file: await file?.arrayBuffer() };
    signal?.throwIfAborted();
    if (!this.worker) {
      this.worker = new LibraryWorker();
      this.worker.postMessage(module);
    }
    const worker = this.worker;
    const answered = new AbortController();
    const reply = await new Promise<Reply>((resolve) => {
      const crash = (error: Phrase) => resolve({ error, crashed: true });
      worker.onmessage = ({ data }) =>
        data.crashed ? crash(phrase("work-failed", { cause: data.error })) : resolve(data);
      worker.onerror = () => crash(phrase("no-worker"));
      signal?.addEventListener("abort", () => crash(""), { signal: answered.signal });
      worker.postMessage(request);
    });
    answered.abort();
    if ("value" in reply) return reply.value;
    if (reply.crashed) {
      worker.terminate();
      this.worker = undefined;
    }
    throw new Refusal(reply.error);
  }
}

/** For what takes no time, so that it never waits behind what may. */
export const quick = new Engine();
/** For what searches. Every call to it has a signal. */
export const slow = new Engine();
/** For a second search, which must not wait for the first. */
export const background = new Engine();
