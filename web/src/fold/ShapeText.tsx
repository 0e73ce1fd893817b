/** The shape as text to edit or paste over, which is also the way to build by keyboard. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../desk/useWork.ts";
import { slow } from "../engine/engine.ts";
import { phrase } from "../engine/phrase.ts";
import type { Coordinates, Opened } from "../engine/protocol.ts";
import { shapeLink } from "../links.ts";
import { ReadError } from "../ui/ReadError.tsx";
import { Working } from "../ui/Working.tsx";
import { say } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { textOf } from "./shapes.ts";

interface Props {
  work: Work;
  cells: Coordinates[];
  onTyped(): void;
}

export function ShapeText({ work, cells, onTyped }: Props): VNode {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const [fault, setFault] = useState<Opened["error"]>(null);
  // The work and the link that typing last led to. A shape from anywhere else ends the draft.
  const typed = useRef("");
  const task = useTask();

  useEffect(() => {
    if (work.id + work.link === typed.current) return;
    typed.current = "";
    setDraft(undefined);
    setFault(null);
  }, [cells]);

  function show({ entries, error }: Opened): void {
    const shape = entries.find((entry) => entry.kind === "shape");
    const message = shape ? shape.refusal : phrase("typed-no-shape");
    const remark = message ?? (entries.length > 1 && phrase("typed-several"));
    setFault(error ?? (remark ? { message: remark, excerpt: null } : null));
    if (!shape?.cells) return;
    const moves = shape.cells.map(String);
    // Typing that changes no cell is no edit, so the next must not amend the one before it.
    if (shapeLink(moves) === work.link) return;
    work.edit(() => moves, work.id + work.link === typed.current);
    typed.current = work.id + shapeLink(moves);
    onTyped();
  }

  function read(text: string): void {
    setDraft(text);
    task.start(
      phrase("reading"),
      (signal) => slow.ask("open", { file: new Blob([text]) }, signal),
      show,
    );
  }

  return (
    <section>
      <label class="field">
        <span>{say("shape-text")}</span>
        <textarea
          rows={3}
          spellcheck={false}
          value={draft ?? textOf(cells)}
          onInput={(event) => read(event.currentTarget.value)}
        />
      </label>
      <Working task={task} />
      {fault && <ReadError {...fault} />}
    </section>
  );
}
