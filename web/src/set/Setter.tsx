/** Finds the draft to work on: the one in the address, or the last one that was edited. */

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { draftLink } from "../links.ts";
import { Failure } from "../ui/Failure.tsx";
import { attempt } from "../ui/storage.ts";
import { say } from "../ui/words.ts";
import { isPiece, type Pieces } from "./draft.ts";
import { Workshop } from "./Workshop.tsx";

/** It holds a link, so it has that link's version. */
const KEY = "tilefold.draft";

export function Setter({ pieces }: { pieces: Pieces | undefined }): VNode {
  useLayoutEffect(() => {
    const last = attempt(() => localStorage.getItem(KEY));
    if (!pieces) location.replace(last?.startsWith(draftLink([])) ? last : draftLink([]));
    // Only an edit has a state, so looking at someone else's draft loses nothing.
    else if (history.state) attempt(() => localStorage.setItem(KEY, draftLink(pieces)));
  }, [pieces?.join()]);
  if (!pieces) return <main aria-busy="true" />;
  const stray = pieces.find((piece) => !isPiece(piece));
  if (stray === undefined) return <Workshop pieces={pieces} />;
  return (
    <Failure
      title={say("link-has-no-draft")}
      cause={phrase("no-piece", { found: stray.slice(0, 40) })}
    >
      <a class="button primary" href={draftLink([])}>
        {say("set-title")}
      </a>
    </Failure>
  );
}
