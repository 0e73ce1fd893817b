/** A hint, and a step of the explanation, in words. */

import type { VNode } from "preact";
import type { Explanation, Hint } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Slider } from "../ui/Slider.tsx";
import { capitalised } from "../ui/words.ts";
import { offersMove, STRONGEST } from "./advice.ts";
import { before } from "./history.ts";
import type { Game } from "./useGame.ts";

interface HintProps {
  hint: Hint;
  strength: number;
  shown: number;
  game: Game;
  onMore(): void;
}

export function HintCard({ hint, strength, shown, game, onMore }: HintProps): VNode {
  if (hint.hint === "mistake") {
    const [move = ""] = hint.moves;
    const remove = () => game.change(() => ({ add: [], remove: [move] }));
    const goBack = () => game.travel((history) => before(history, move));
    return (
      <>
        <h2 class="bad">
          <Icon name="warning" /> Your first mistake
        </h2>
        <p>{hint.text}</p>
        <div class="row">
          <Button label="Remove it" look="primary" onClick={remove} />
          <Button label="Undo back to there" onClick={goBack} />
        </div>
      </>
    );
  }
  if (!offersMove(hint)) return <p>{hint.text}</p>;
  const [title, text, more] = wordsOf({ hint, strength, shown, game });
  return (
    <>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">
        <Button label={more} look="primary" shortcut="H" onClick={onMore} />
      </div>
    </>
  );
}

function wordsOf({
  hint,
  strength,
  shown,
  game,
}: Omit<HintProps, "onMore">): [title: string, text: string | null | undefined, more: string] {
  if (!hint.steps) {
    return strength < STRONGEST
      ? ["No way on", game.givens.endings.stalled, "Show a move"]
      : ["The move", hint.text, "Make the move"];
  }
  if (strength === 1) return ["Where to look", hint.where, "Which idea?"];
  if (strength === 2) return ["The idea", `${hint.where} ${hint.idea}`, "Show the move"];
  const { length } = hint.steps;
  return [
    length === 1 ? "The move" : `The move: step ${shown + 1} of ${length}`,
    hint.steps[shown]?.text,
    shown + 1 < length ? "And then?" : "Make the move",
  ];
}

interface ExplanationProps {
  explanation: Explanation;
  shown: number;
  game: Game;
  onTurn(steps: number): void;
}

export function ExplanationCard({ explanation, shown, game, onTurn }: ExplanationProps): VNode {
  const { steps, ending } = explanation;
  const { techniques, endings } = game.givens;
  const step = steps[shown];
  return (
    <>
      <h2>{step ? capitalised(techniques[step.technique] ?? "") : "The end"}</h2>
      {steps.length > 0 && (
        <div class="row stepper">
          <Button
            icon="back"
            label="Previous step"
            look="bare"
            isDisabled={shown === 0}
            onClick={() => onTurn(-1)}
          />
          <Slider
            label="Step"
            value={shown}
            max={steps.length}
            shown={step ? `${shown + 1} of ${steps.length}` : "end"}
            onChange={(to) => onTurn(to - shown)}
          />
          <Button
            icon="next"
            label="Next step"
            look="primary bare"
            isDisabled={!step}
            onClick={() => onTurn(1)}
          />
        </div>
      )}
      {/* Last, so that the buttons hold still while its length changes. */}
      <p>{step?.text ?? endings[ending]}</p>
    </>
  );
}
