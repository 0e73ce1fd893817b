/** One puzzle on the table: the board, and everything around it. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Keypad } from "../board/Keypad.tsx";
import { digitsIn, type Tool } from "../board/moves.ts";
import { Rules } from "../board/Rules.tsx";
import { Tray } from "../board/Tray.tsx";
import { useKeys } from "../board/useKeys.ts";
import type { Givens } from "../engine/protocol.ts";
import { draftLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { say } from "../ui/words.ts";
import { Coach } from "./Coach.tsx";
import { Controls } from "./Controls.tsx";
import { useGuide } from "./Guide.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import { NewDialog } from "./NewDialog.tsx";
import { useCoach } from "./useCoach.ts";
import { useGame } from "./useGame.ts";
import { useHand } from "./useHand.ts";

export function Table({ givens, isGuided }: { givens: Givens; isGuided: boolean }): VNode {
  const game = useGame(givens, !isGuided);
  const coach = useCoach(game);
  const hand = useHand(game, coach.isExplaining);
  const [dialog, setDialog] = useState<"new" | "help" | undefined>(undefined);
  const toggle = (tool: Tool) => () => hand.take(hand.tool === tool ? "digit" : tool);
  const letters = {
    enter: toggle("pencil"),
    d: toggle("digit"),
    p: toggle("pencil"),
    j: toggle("join"),
    w: toggle("wall"),
    h: () => coach.hint() || coach.makeMove(),
    "shift+h": coach.hintBack,
    m: coach.findMistake,
    e: coach.explain,
    escape: coach.dismiss,
    n: () => setDialog("new"),
    "?": () => setDialog("help"),
  };
  useKeys(hand, letters, coach.isExplaining ? coach.turn : undefined);

  const [lesson, cells] = useGuide(coach);
  const pointed = { ...coach.picture, highlight: { ...coach.picture.highlight, cells } };
  const picture = isGuided && !coach.advice ? pointed : coach.picture;
  const everything = [...givens.moves, ...picture.moves];
  const cursor = coach.isExplaining || game.isSolved ? undefined : hand.cursor;
  const digit = cursor && digitsIn(everything, cursor, "digit")[0];
  const close = () => setDialog(undefined);
  return (
    <main class="table">
      <div class="title">
        <h1>{say("su-domino-ku")}</h1>
        <span class="grade">{game.grade && say("grade", { grade: game.grade })}</span>
        <Button icon="add" label={say("new")} shortcut="N" onClick={() => setDialog("new")} />
        <Button
          icon="clear"
          label={say("clear-board")}
          look="quiet bare"
          isDisabled={game.moves.length === 0 || coach.isExplaining}
          onClick={() => game.change((moves) => ({ add: [], remove: moves }))}
        />
        <Button
          icon="set"
          label={say("edit-puzzle")}
          look="quiet bare"
          onClick={() => location.assign(draftLink([...givens.singles, ...givens.moves]))}
        />
        <Button
          icon="print"
          label={say("print")}
          look="quiet bare prints"
          onClick={() => print()}
        />
        <Button
          icon="help"
          label={say("how-to-play")}
          look="quiet bare"
          shortcut="?"
          onClick={() => setDialog("help")}
        />
      </div>
      <Board givens={givens} picture={picture} hand={hand} cursor={cursor} digit={digit} />
      <Coach
        coach={coach}
        game={game}
        hand={hand}
        lesson={isGuided ? lesson : undefined}
        onNew={() => setDialog("new")}
      />
      <Keypad hand={hand} everything={everything} />
      <Controls hand={hand} coach={coach} />
      <Tray picture={picture} digit={digit} />
      <div class="on-paper">
        <Rules />
      </div>
      {dialog === "new" && <NewDialog current={givens.puzzle} onClose={close} />}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </main>
  );
}
