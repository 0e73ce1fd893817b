/** The shelf of drafts. */

import { WorkShelf } from "../desk/useWork.ts";
import { draftLink, placeOf } from "../links.ts";
import { attempt } from "../ui/storage.ts";
import { isPiece, type Pieces } from "./draft.ts";

export const DRAFTS = new WorkShelf("tilefold.draft.", isPiece, draftLink);

export function piecesIn(link: string): Pieces | undefined {
  const place = placeOf(link);
  return place.view === "set" ? place.pieces : undefined;
}

/** Releases up to 0.2.0 kept one draft, as its link. It is removed only once it is on the shelf. */
export function shelveOldDraft(): void {
  const key = "tilefold.draft";
  const link = attempt(() => localStorage.getItem(key)) ?? "";
  if (!piecesIn(link)?.length) return;
  DRAFTS.keep(link);
  if (DRAFTS.unstored.size === 0) attempt(() => localStorage.removeItem(key));
}
