/** The verdict on a draft, and the dominoes that would fix it. */

import type { VNode } from "preact";
import { Card } from "../board/Speech.tsx";
import type { Design } from "../engine/protocol.ts";
import { puzzleLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { said, say } from "../ui/words.ts";
import { laying } from "./draft.ts";
import type { DraftHand } from "./useDraftHand.ts";

interface Props {
  design: Design;
  /** Whether it is of the draft before the last edit. */
  isStale: boolean;
  /** Whether a longer search will soon say more. */
  isPending: boolean;
  hasChosen: boolean;
  hand: DraftHand;
}

export function Findings({ design, isStale, isPending, hasChosen, hand }: Props): VNode {
  const { text, at_fault, puzzle, ambiguity, fixes_heading, is_beyond } = design;
  if (isPending) {
    const isKnown = ambiguity?.verdict !== "unknown";
    const doing = isKnown ? say("map-working") : say("map-searching");
    return (
      <Card>
        <p class="working" aria-busy="true">
          <progress aria-label={doing} />
          <span>
            {isKnown && say("map-several")} {doing}…
          </span>
        </p>
      </Card>
    );
  }
  const isUnique = ambiguity?.verdict === "unique";
  const buttons = fixes_heading ? (
    <div class="fixes">
      {ambiguity?.fixes.map(({ placement, text }) => (
        <button
          key={placement.join()}
          type="button"
          aria-disabled={isStale}
          onClick={() => isStale || hand.change((pieces) => laying(pieces, placement))}
        >
          <b>{`${placement[1]}=${placement[0]} ${placement[3]}=${placement[2]}`}</b>{" "}
          <small>{said(text)}</small>
        </button>
      ))}
    </div>
  ) : (
    puzzle && (
      <Button
        icon="play"
        label={say("play-it")}
        look="primary"
        isDisabled={isStale}
        onClick={() => location.assign(puzzleLink(puzzle))}
      />
    )
  );
  return (
    <Card buttons={buttons}>
      <p class={at_fault ? "bad" : isUnique ? "good" : undefined} aria-busy={isStale}>
        {said(text)} {fixes_heading && said(fixes_heading)}
      </p>
      {is_beyond && <p class="aside">{say("beyond-briefly")}</p>}
      {hasChosen && isUnique && <p class="aside">{say("chosen-digits")}</p>}
    </Card>
  );
}
