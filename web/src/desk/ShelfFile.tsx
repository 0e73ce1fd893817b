/** All the shelves as one file, since a browser may delete its storage. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { attempt } from "../ui/storage.ts";
import { said, say } from "../ui/words.ts";
import { SHELVES } from "./shelf.ts";

const VERSION = 1;
/** No browser stores nearly this much for a page. */
const MOST_BYTES = 2 ** 25;

function download(): void {
  const saves = Object.fromEntries(SHELVES.flatMap((shelf) => shelf.entries()));
  saveFile(new Blob([JSON.stringify({ version: VERSION, saves })]), "tilefold-shelf.json");
}

async function takeIn(file: Blob): Promise<Phrase> {
  const text = file.size > MOST_BYTES ? "" : await file.text().catch(() => "");
  const { version, saves } = attempt(() => JSON.parse(text)) ?? {};
  if (version !== VERSION || typeof saves !== "object" || !saves)
    return phrase("shelf-is-no-shelf");
  const entries = Object.entries(saves);
  const taken = entries.filter(([key, save]) =>
    SHELVES.some((shelf) => shelf.takeIn(key, JSON.stringify(save))),
  );
  // The work on show catches up as it does with another tab.
  dispatchEvent(new StorageEvent("storage"));
  return phrase("shelf-opened", { taken: taken.length, count: entries.length });
}

export function ShelfFile({ onOpened }: { onOpened(): void }): VNode {
  const [outcome, setOutcome] = useState<Phrase | undefined>(undefined);
  return (
    <>
      <p class="aside" role="status">
        {outcome ? said(outcome) : say("shelf-about")}
      </p>
      <div class="row">
        <Button icon="download" label={say("shelf-save")} isOnce onClick={download} />
        <label class="button">
          {say("shelf-open")}
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (!file) return;
              setOutcome(await takeIn(file));
              currentTarget.value = "";
              onOpened();
            }}
          />
        </label>
      </div>
    </>
  );
}
