/** Pasting or opening anything that the command reads, or that the page gives out. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shortText, takeIn } from "./desk/savesFile.ts";
import { slow } from "./engine/engine.ts";
import { phrase, Refusal } from "./engine/phrase.ts";
import type { Opened, Phrase } from "./engine/protocol.ts";
import { draftLink, linkIn, puzzleLink, shapeLink } from "./links.ts";
import { Button } from "./ui/Button.tsx";
import { Dialog } from "./ui/Dialog.tsx";
import { inSight } from "./ui/inSight.ts";
import { ReadError } from "./ui/ReadError.tsx";
import { Working } from "./ui/Working.tsx";
import { said, say, sentence } from "./ui/words.ts";
import { useTask } from "./ui/work.ts";

/** The worker holds the whole file, twice. */
const MOST_MEGABYTES = 64;

export function OpenDialog({ onClose }: { onClose(): void }): VNode {
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<Opened | undefined>(undefined);
  const [intake, setIntake] = useState<Phrase[] | undefined>(undefined);
  const task = useTask();

  function go(link: string): void {
    location.assign(link);
    onClose();
  }

  async function open(file: Blob): Promise<void> {
    task.cancel();
    setOpened(undefined);
    const given = await shortText(file);
    const [link, intake] = [linkIn(given), takeIn(given)];
    setIntake(intake);
    if (link) go(link);
    else if (!intake) read(file);
  }

  function read(file: Blob): void {
    async function work(signal: AbortSignal): Promise<Opened> {
      if (file instanceof File && /\.(glb|stl)$/i.test(file.name))
        throw new Refusal(phrase("file-is-model"));
      if (file.size > MOST_MEGABYTES * 2 ** 20)
        throw new Refusal(phrase("file-too-large", { most: MOST_MEGABYTES }));
      return slow.ask("open", { file }, signal);
    }
    task.start(phrase("reading"), work, (found) => {
      const [first, second] = found.entries;
      const link = first && !second && !found.error && linkTo(first);
      if (link) go(link);
      else setOpened(found);
    });
  }

  return (
    <Dialog title={say("open-title")} onClose={onClose}>
      <label class="field">
        <span>{say("open-paste")}</span>
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button label={say("open-text")} look="primary" onClick={() => open(new Blob([text]))} />
        <label class="button">
          {say("open-file")}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) open(file);
              // Or the same file could not be chosen again once it is mended.
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
      <Working task={task} />
      {intake && (
        <p ref={inSight} role="status">
          {[...intake, phrase("shelf-where")].map((part) => said(part)).join(" ")}
        </p>
      )}
      {opened && <Found opened={opened} onChoose={onClose} />}
    </Dialog>
  );
}

function linkTo(entry: Opened["entries"][number]): string | null {
  if (entry.kind === "puzzle") return puzzleLink(entry.puzzle);
  if (entry.kind === "draft") return entry.pieces && draftLink(entry.pieces);
  return entry.cells && shapeLink(entry.cells);
}

function Found({ opened, onChoose }: { opened: Opened; onChoose(): void }): VNode {
  const { entries, error, notes, has_more } = opened;
  const numbers = { puzzle: 0, draft: 0, shape: 0 };
  return (
    <div ref={inSight} class="found">
      {error && <ReadError {...error} />}
      {!error && entries.length === 0 && (
        <ReadError message={phrase("open-nothing")} excerpt={null} />
      )}
      {entries.length > 0 && (
        <>
          <h3>
            {has_more ? say("open-choose-among", { count: entries.length }) : say("open-choose")}
          </h3>
          <ul class="links">
            {entries.map((entry) => {
              const number = ++numbers[entry.kind];
              const name = {
                puzzle: say("puzzle-numbered", { number }),
                draft: say("draft-numbered", { number }),
                shape: say("shape-numbered", { number }),
              }[entry.kind];
              const link = linkTo(entry);
              return (
                <li key={name}>
                  {link ? (
                    <a href={link} onClick={onChoose}>
                      {name} <small>{say("open-line", { line: entry.line })}</small>
                    </a>
                  ) : (
                    `${name}: ${entry.kind !== "puzzle" && said(entry.refusal ?? "")}`
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
      {notes.map((note) => (
        <p key={said(note)} class="aside">
          {sentence(note)}
        </p>
      ))}
    </div>
  );
}
