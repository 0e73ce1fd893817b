/** Waiting for the library, without ever showing the answer to an older question. */

import { useEffect, useRef, useState } from "preact/hooks";
import { phrase, Refusal } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";

export interface Loaded<T> {
  /** The latest that there was, which stays on show while the next is worked out. */
  value?: T;
  error?: Phrase;
  isStale: boolean;
}

/** Work that follows from some inputs. It is cancelled when they change. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: unknown[],
): Loaded<T> {
  const [done, setDone] = useState<{ value?: T; error?: Phrase; inputs?: unknown[] }>({});
  useEffect(() => {
    const work = new AbortController();
    load(work.signal).then(
      (value) => work.signal.aborted || setDone({ value, inputs }),
      (cause) => work.signal.aborted || setDone({ error: messageOf(cause), inputs }),
    );
    return () => work.abort();
  }, inputs);
  const isStale = !done.inputs?.every((input, index) => input === inputs[index]);
  return { value: done.value, error: isStale ? undefined : done.error, isStale };
}

export interface Task {
  /** What is being done, once it has taken long enough to say so. */
  doing?: Phrase;
  error?: Phrase;
  /** Cancels any work under way first. */
  start<T>(doing: Phrase, work: (signal: AbortSignal) => Promise<T>, use: (value: T) => void): void;
  cancel(): void;
}

const PATIENCE_MS = 300;

/** Work that the user asks for, and may cancel. */
export function useTask(): Task {
  const [state, setState] = useState<{ doing?: Phrase; error?: Phrase }>({});
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function cancel(): void {
    current.current?.abort();
    setState((old) => (old.doing || old.error ? {} : old));
  }

  const start: Task["start"] = async (doing, work, use) => {
    cancel();
    current.current = new AbortController();
    const { signal } = current.current;
    const timer = setTimeout(() => signal.aborted || setState({ doing }), PATIENCE_MS);
    try {
      const value = await work(signal);
      signal.throwIfAborted();
      setState({});
      use(value);
    } catch (cause) {
      if (!signal.aborted) setState({ error: messageOf(cause) });
    }
    clearTimeout(timer);
  };

  return { ...state, start, cancel };
}

function messageOf(cause: unknown): Phrase {
  return cause instanceof Refusal ? cause.reason : phrase("work-failed", { cause: String(cause) });
}
