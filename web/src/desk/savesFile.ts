/** All the shelves as one file, since a browser may delete its storage. */

import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import { saveFile } from "../ui/saveFile.ts";
import { attempt } from "../ui/storage.ts";
import { announce, SHELVES } from "./shelf.ts";

const VERSION = 1;
/** No browser stores nearly this much for a page. */
const MOST_BYTES = 2 ** 25;

export function saveAll(): void {
  const saves = Object.fromEntries(SHELVES.flatMap((shelf) => shelf.entries()));
  saveFile(new Blob([JSON.stringify({ version: VERSION, saves })]), "tilefold-shelf.json");
}

/** The text of a file, unless it is too large to be one of the page's own. */
export async function shortText(file: Blob): Promise<string> {
  return file.size > MOST_BYTES ? "" : file.text().catch(() => "");
}

/** Adds the saves to the shelves, and tells how that went. Any other text gets no answer. */
export function takeIn(text: string): Phrase[] | undefined {
  const { version, saves } = attempt(() => JSON.parse(text)) ?? {};
  if (typeof saves !== "object" || !saves) return undefined;
  if (version !== VERSION) return [phrase("shelf-is-newer")];
  const entries = Object.entries(saves);
  const intakes = entries.flatMap(([key, save]) =>
    SHELVES.map((shelf) => shelf.takeIn(key, JSON.stringify(save))),
  );
  announce();
  const taken = intakes.filter((intake) => intake !== "refused").length;
  const joined = intakes.filter((intake) => intake === "joined").length;
  return [
    phrase("shelf-opened", { taken, count: entries.length }),
    ...(joined > 0 ? [phrase("shelf-joined", { count: joined })] : []),
    ...(SHELVES.some(({ unstored }) => unstored.size > 0) ? [phrase("cannot-save")] : []),
  ];
}
