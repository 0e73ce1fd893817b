/** The buttons that write and open the file of saves. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { Button } from "../ui/Button.tsx";
import { said, say } from "../ui/words.ts";
import { saveAll, shortText, takeIn } from "./savesFile.ts";

export function ShelfFile(): VNode {
  const [outcome, setOutcome] = useState([phrase("shelf-about")]);
  return (
    <>
      <p class="aside" role="status">
        {outcome.map((part) => said(part)).join(" ")}
      </p>
      <div class="row">
        <Button icon="download" label={say("shelf-save")} isOnce onClick={saveAll} />
        <label class="button">
          {say("shelf-open")}
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (!file) return;
              setOutcome(takeIn(await shortText(file)) ?? [phrase("shelf-is-no-shelf")]);
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
    </>
  );
}
