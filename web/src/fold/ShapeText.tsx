/** The shape as text to edit or paste over, which is also the way to build by keyboard. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../desk/useWork.ts";
import { slow } from "../engine/engine.ts";
import { phrase } from "../engine/phrase.ts";
import type { Opened, Shape } from "../engine/protocol.ts";
import { shapeLink } from "../links.ts";
import { inSight } from "../ui/inSight.ts";
import { ReadError } from "../ui/ReadError.tsx";
import { Working } from "../ui/Working.tsx";
import { say } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { textOf } from "./shapes.ts";
import { usePause } from "./usePause.ts";
import { VerdictLine } from "./Verdict.tsx";

interface Props {
  work: Work;
  shape: Shape;
  isStale: boolean;
  onTyped(): void;
}

export function ShapeText({ work, shape, isStale, onTyped }: Props): VNode {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const [fault, setFault] = useState<Opened["error"]>(null);
  // `place` is the work and link that the text stands for, and `isNew` that all of it was replaced.
  const typed = useRef({ place: "", isNew: false }).current;
  const pause = usePause();
  const task = useTask();

  useLayoutEffect(() => {
    // A shape from anywhere else ends the draft.
    if (work.id + work.link === typed.place) return;
    task.cancel();
    Object.assign(typed, { place: "", isNew: false });
    setDraft(undefined);
    setFault(null);
  }, [work.id, work.link]);

  function keep(moves: string[]): void {
    // A space or a comment changes no shape.
    if (!isStale && shapeLink(moves) === shapeLink(shape.cells)) return;
    typed.place = work.id + shapeLink(moves);
    if (typed.isNew) work.replace(moves);
    else work.edit(() => moves);
    typed.isNew = false;
    onTyped();
  }

  function show({ entries, error }: Opened, isByKey: boolean): void {
    const first = entries.find((entry) => entry.kind === "shape");
    const message = first ? first.refusal : phrase("typed-no-shape");
    const remark = message ?? (entries.length > 1 && phrase("typed-several"));
    setFault(error ?? (remark ? { message: remark, excerpt: null } : null));
    const moves = first?.cells?.map(String);
    if (!moves) return;
    // The shapes on the way from key to key are no changes of their own.
    pause.defer(() => keep(moves));
    if (!isByKey) pause.end();
  }

  function prepare(event: InputEvent, field: HTMLTextAreaElement): void {
    const isAll = field.selectionEnd - field.selectionStart >= field.value.trim().length;
    if (isAll || !isKey(event)) pause.end();
    typed.isNew ||= isAll;
  }

  function read(event: InputEvent, text: string): void {
    setDraft(text);
    pause.extend();
    task.start(
      phrase("reading"),
      (signal) => slow.ask("open", { file: new Blob([text]) }, signal),
      (opened) => show(opened, isKey(event)),
    );
  }

  return (
    <section>
      <label class="field">
        <span>{say("shape-text")}</span>
        <textarea
          rows={3}
          spellcheck={false}
          value={draft ?? textOf(shape.cells)}
          onBeforeInput={(event) => prepare(event, event.currentTarget)}
          onInput={(event) => read(event, event.currentTarget.value)}
          onBlur={pause.end}
        />
      </label>
      <Working task={task} />
      {fault && <ReadError {...fault} />}
      {/* On a phone, the verdict above the stage is out of sight from here. */}
      {!fault && typed.place && !isStale && (
        <p ref={inSight} aria-hidden="true">
          <VerdictLine shape={shape} />
        </p>
      )}
    </section>
  );
}

/** Whether it types or deletes one letter, unlike a paste or the field's own undo. */
function isKey({ inputType, data }: InputEvent): boolean {
  return /Text$|^deleteContent|LineBreak$/.test(inputType) && (data?.length ?? 0) <= 1;
}
