/** Finds the draft to work on: the one in the address, or the last one that was edited. */

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Address, rename } from "../desk/address.ts";
import { useWork } from "../desk/useWork.ts";
import { phrase } from "../engine/phrase.ts";
import { draftLink } from "../links.ts";
import { Failure } from "../ui/Failure.tsx";
import { say } from "../ui/words.ts";
import { isPiece } from "./draft.ts";
import { DRAFTS, piecesIn } from "./drafts.ts";
import { Workshop } from "./Workshop.tsx";

export function Setter({ address }: { address: Address }): VNode {
  const isNamed = piecesIn(address.hash) !== undefined;
  useLayoutEffect(() => {
    if (isNamed) return;
    const [last] = DRAFTS.all();
    rename(last ? DRAFTS.addressOf(last) : { id: address.id, hash: draftLink([]) });
  }, [isNamed, address.id]);
  return isNamed ? <Draft address={address} /> : <main aria-busy="true" />;
}

function Draft({ address }: { address: Address }): VNode {
  const work = useWork(DRAFTS, address);
  const pieces = piecesIn(work.link) ?? [];
  const stray = pieces.find((piece) => !isPiece(piece));
  if (stray === undefined) return <Workshop work={work} pieces={pieces} />;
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
