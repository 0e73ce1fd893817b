/** A setter's board, and everything around it. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { GRADES } from "../board/grades.ts";
import { Keypad } from "../board/Keypad.tsx";
import { Rules } from "../board/Rules.tsx";
import { Card, Speech } from "../board/Speech.tsx";
import { Tray } from "../board/Tray.tsx";
import { useKeys } from "../board/useKeys.ts";
import type { Work } from "../desk/useWork.ts";
import { background } from "../engine/engine.ts";
import { phrase } from "../engine/phrase.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { Working } from "../ui/Working.tsx";
import { capitalised, said, say, sentence } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { DraftsDialog } from "./DraftsDialog.tsx";
import { chosenIn, completed, ownIn, type Pieces, plain, singlesIn } from "./draft.ts";
import { Findings } from "./Findings.tsx";
import { SetHelp } from "./SetHelp.tsx";
import { pictureOf, useDesign } from "./useDesign.ts";
import { useDraftHand } from "./useDraftHand.ts";
import "./set.css";

const TOOLS = ["digit", "single", "join"] as const;

export function Workshop({ work, pieces }: { work: Work; pieces: Pieces }): VNode {
  const hand = useDraftHand(work);
  const { value: design, error, isStale } = useDesign(pieces);
  const [grade, setGrade] = useState("");
  const [dialog, setDialog] = useState<"text" | "drafts" | "help" | undefined>(undefined);
  const close = () => setDialog(undefined);
  const task = useTask();
  useLayoutEffect(task.cancel, [work.id, pieces.join()]);
  const single = () => hand.cursor && hand.toggleSingle(hand.cursor);
  const help = () => setDialog("help");
  useKeys(hand, { enter: single, s: single, c: complete, escape: task.cancel, "?": help });

  function complete(): void {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    task.start(
      phrase("making-puzzle"),
      (signal) =>
        background.ask(
          "complete",
          { pieces: ownIn(pieces).join(" "), grade: grade || null, seed },
          signal,
        ),
      ({ moves }) => hand.change((pieces) => completed(pieces, moves)),
    );
  }

  const picture = pictureOf(pieces, isStale ? undefined : design);
  const givens = { puzzle: "", singles: singlesIn(pieces), moves: [...plain(pieces)], units: {} };
  const hasChosen = chosenIn(pieces).length > 0;
  const isLong = hasChosen || Boolean(design?.fixes_heading) || design?.is_impossible;
  return (
    <main class="table set">
      <div class="title">
        <h1>
          <span class="on-screen">{say("set-title")}</span>
          <span class="on-paper">{say("su-domino-ku")}</span>
        </h1>
        <span class="grade" />
        <Button
          icon="shelf"
          label={say("drafts")}
          look="quiet bare"
          onClick={() => setDialog("drafts")}
        />
        <Button
          icon="restart"
          label={say("clear-board")}
          look="quiet bare"
          isDisabled={pieces.length === 0}
          onClick={() => hand.change(() => [])}
        />
        <Button
          icon="download"
          label={say("as-text")}
          look="quiet bare"
          isDisabled={!design?.as_text}
          onClick={() => setDialog("text")}
        />
        <Button icon="print" label={say("print")} look="quiet bare" onClick={() => print()} />
        <Button
          icon="help"
          label={say("how-to-set")}
          look="quiet bare"
          shortcut="?"
          onClick={help}
        />
      </div>
      <Board givens={givens} picture={picture} hand={hand} cursor={hand.cursor} digit={undefined} />
      <Speech covers={isLong ? "tray" : undefined} warning={work.warning}>
        {task.doing || task.error ? (
          <Working task={task} />
        ) : hand.notice ? (
          <Card>{said(hand.notice)}</Card>
        ) : pieces.length === 0 ? (
          <Card>{say("set-start")}</Card>
        ) : error ? (
          <Card>
            <p class="bad">{sentence(error)}</p>
          </Card>
        ) : (
          design && <Findings design={design} isStale={isStale} hasChosen={hasChosen} hand={hand} />
        )}
      </Speech>
      <Keypad hand={hand} everything={givens.moves} />
      <div class="controls">
        <Choice
          label={say("tool")}
          options={TOOLS.map((tool) => ({
            value: tool,
            label: say("tool-name", { tool }),
            icon: tool,
          }))}
          chosen={hand.tool}
          onChoose={hand.take}
        />
        <div class="row assists">
          <select
            aria-label={say("wanted-grade")}
            value={grade}
            onChange={({ currentTarget }) => setGrade(currentTarget.value)}
          >
            <option value="">{say("any-grade")}</option>
            {GRADES.map((grade) => (
              <option key={grade} value={grade}>
                {capitalised(phrase("grade", { grade }))}
              </option>
            ))}
          </select>
          <Button
            icon="check"
            label={say("complete")}
            look="primary"
            shortcut="C"
            onClick={complete}
          />
        </div>
      </div>
      <Tray picture={picture} />
      <div class="on-paper">
        <Rules />
      </div>
      {dialog === "text" && <TextDialog text={design?.as_text ?? ""} onClose={close} />}
      {dialog === "drafts" && <DraftsDialog current={work.id} onClose={close} />}
      {dialog === "help" && <SetHelp onClose={close} />}
    </main>
  );
}

function TextDialog({ text, onClose }: { text: string; onClose(): void }): VNode {
  const name = text.includes("?") ? "draft.in" : "puzzle.in";
  return (
    <Dialog title={say("as-text")} onClose={onClose}>
      <textarea
        aria-label={say("as-text")}
        rows={10}
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button
        icon="download"
        label={say("download")}
        isOnce
        onClick={() => saveFile(new Blob([text]), name)}
      />
    </Dialog>
  );
}
