/** Starting a new draft, or going back to an earlier one. */

import type { VNode } from "preact";
import { is } from "../board/moves.ts";
import { Pattern } from "../board/Pattern.tsx";
import { newId } from "../desk/address.ts";
import { PlaceLink } from "../desk/PlaceLink.tsx";
import { ShelfList } from "../desk/ShelfList.tsx";
import type { WorkSave } from "../desk/useWork.ts";
import { draftLink } from "../links.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { say } from "../ui/words.ts";
import { isPiece, singlesIn } from "./draft.ts";
import { DRAFTS, piecesIn } from "./drafts.ts";

export function DraftsDialog({ current, onClose }: { current: string; onClose(): void }): VNode {
  return (
    <Dialog title={say("drafts")} onClose={onClose}>
      <div class="row">
        <PlaceLink look="button primary" to={{ hash: draftLink([]), id: newId() }} onGone={onClose}>
          {say("new-draft")}
        </PlaceLink>
      </div>
      <ShelfList
        shelf={DRAFTS}
        current={current}
        heading={say("earlier-drafts")}
        addressOf={(save) => DRAFTS.addressOf(save)}
        describe={describe}
        picture={pattern}
        onChoose={onClose}
      />
    </Dialog>
  );
}

function piecesOf(save: WorkSave): { dominoes: string[]; singles: string[] } {
  const pieces = piecesIn(DRAFTS.addressOf(save).hash)?.filter(isPiece) ?? [];
  return { dominoes: pieces.filter((piece) => is("join", piece)), singles: singlesIn(pieces) };
}

function describe(save: WorkSave): string {
  const { dominoes, singles } = piecesOf(save);
  return say("draft-pieces", { dominoes: dominoes.length, singles: singles.length });
}

function pattern(save: WorkSave): VNode {
  const { dominoes, singles } = piecesOf(save);
  return <Pattern singles={singles} givens={dominoes} />;
}
