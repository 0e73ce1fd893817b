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
import type { Design } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { usePrinting } from "../ui/usePrinting.ts";
import { Working } from "../ui/Working.tsx";
import { capitalised, said, say, sentence } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { DraftsDialog } from "./DraftsDialog.tsx";
import { chosenIn, completed, ownIn, type Pieces, plain, singlesIn } from "./draft.ts";
import { Findings } from "./Findings.tsx";
import { SetHelp } from "./SetHelp.tsx";
import { pictureOf, useDesign } from "./useDesign.ts";
import { useDraftHand } from "./useDraftHand.ts";
import { useGrade } from "./useGrade.ts";
import "./set.css";

const TOOLS = ["digit", "single", "join"] as const;

export function Workshop({ work, pieces }: { work: Work; pieces: Pieces }): VNode {
  const hand = useDraftHand(work);
  const { value: seen, error, isStale, isPending } = useDesign(pieces);
  const own = ownIn(pieces).join(" ");
  // A fault that only Complete could find holds for as long as the setter's own pieces do.
  const [refuted, setRefuted] = useState<{ own: string; design: Design } | undefined>(undefined);
  const design = refuted?.own === own ? refuted.design : seen;
  const [grade, setGrade] = useGrade();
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
      (signal) => background.ask("complete", { pieces: own, grade: grade || null, seed }, signal),
      (made) =>
        "puzzle" in made
          ? hand.change((pieces) => completed(pieces, made.puzzle.moves))
          : setRefuted({ own, design: made.impossible }),
    );
  }

  // Digits that Complete chose for an earlier draft would make a false puzzle on paper.
  const shown = usePrinting() && !design?.puzzle ? ownIn(pieces) : pieces;
  const picture = pictureOf(shown, isStale || isPending ? undefined : design);
  const givens = { puzzle: "", singles: singlesIn(shown), moves: [...plain(shown)], units: {} };
  const hasChosen = chosenIn(pieces).length > 0;
  const isLong = hasChosen || design?.fixes_heading || design?.at_fault;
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
          icon="clear"
          label={say("clear-board")}
          look="quiet bare"
          isDisabled={pieces.length === 0}
          onClick={() => work.replace([])}
        />
        <Button
          icon="download"
          label={say("as-text")}
          look="quiet bare"
          isDisabled={!seen?.as_text}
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
          design && (
            <Findings
              design={design}
              isStale={isStale}
              isPending={isPending && design === seen}
              hasChosen={hasChosen}
              hand={hand}
            />
          )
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
      {dialog === "text" && <TextDialog text={seen?.as_text ?? ""} onClose={close} />}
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
