/** Phrases, as the library has them, and a failure that carries one. */

import type { Phrase } from "./protocol.ts";

export type Variables = Record<string, Phrase>;

/** A sentence that can follow a change of language. A test holds each use against the catalogues. */
export function phrase(id: string, variables: Variables = {}): Phrase {
  return { id, variables: Object.entries(variables) };
}

/** A failure that the page can tell of in any language. */
export class Refusal extends Error {
  constructor(readonly reason: Phrase) {
    super();
  }
}
