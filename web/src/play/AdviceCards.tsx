/** A hint, and a step of the explanation, in words. */

import type { VNode } from "preact";
import { before } from "../desk/history.ts";
import { phrase } from "../engine/phrase.ts";
import type { Explanation, Hint } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Slider } from "../ui/Slider.tsx";
import { capitalised, said, say } from "../ui/words.ts";
import { offersMove, STRONGEST, stronger } from "./advice.ts";
import type { Game } from "./useGame.ts";

interface HintProps {
  hint: Hint;
  strength: number;
  shown: number;
  game: Game;
  onMore(): void;
  onMake(): void;
}

export function HintCard({ hint, strength, shown, game, onMore, onMake }: HintProps): VNode {
  if (hint.hint === "mistake") {
    const [move = ""] = hint.moves;
    const remove = () => game.change(() => ({ add: [], remove: [move] }));
    const goBack = () => game.travel((history) => before(history, move));
    return (
      <>
        <h2 class="bad">
          <Icon name="warning" /> {say("first-mistake")}
        </h2>
        <p>{said(hint.text)}</p>
        <div class="row">
          <Button label={say("mistake-remove")} look="primary" changes onClick={remove} />
          <Button label={say("mistake-rewind")} changes onClick={goBack} />
        </div>
      </>
    );
  }
  if (!offersMove(hint)) return <p>{said(hint.text)}</p>;
  const [title, text, more] = wordsOf(hint, strength, shown);
  return (
    <>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">
        {stronger({ kind: "hint", hint, strength, shown }) ? (
          <Button key="more" label={more} look="primary" shortcut="H" onClick={onMore} />
        ) : (
          // At the other end, away from the finger that asked for more.
          <Button
            key="make"
            label={say("card-make")}
            look="primary last"
            shortcut="H"
            changes
            onClick={onMake}
          />
        )}
      </div>
    </>
  );
}

function wordsOf(
  hint: Hint,
  strength: number,
  shown: number,
): [title: string, text: string, more: string] {
  if (!hint.steps) {
    return strength < STRONGEST
      ? [say("card-stalled"), say("ending", { ending: "stalled" }), say("card-show-any")]
      : [say("card-move"), said(hint.text), ""];
  }
  const [where, idea] = [said(hint.where ?? ""), said(hint.idea ?? "")];
  if (strength === 1) return [say("card-where"), where, say("card-show-idea")];
  if (strength === 2) return [say("card-idea"), `${where} ${idea}`, say("card-show-move")];
  const { length } = hint.steps;
  return [
    length === 1 ? say("card-move") : say("card-step", { step: shown + 1, steps: length }),
    said(hint.steps[shown]?.text ?? ""),
    say("card-go-on"),
  ];
}

interface ExplanationProps {
  explanation: Explanation;
  shown: number;
  onTurn(steps: number): void;
}

export function ExplanationCard({ explanation, shown, onTurn }: ExplanationProps): VNode {
  const { steps, ending } = explanation;
  const step = steps[shown];
  return (
    <>
      <h2>
        {step
          ? capitalised(phrase("technique", { technique: step.technique }))
          : say("explanation-end")}
      </h2>
      <p>{step ? said(step.text) : say("ending", { ending })}</p>
      {steps.length > 0 && (
        <div class="row stepper">
          <Button
            icon="back"
            label={say("previous-step")}
            look="bare"
            isDisabled={shown === 0}
            onClick={() => onTurn(-1)}
          />
          <Slider
            label={say("step")}
            value={shown}
            max={steps.length}
            shown={
              step ? say("step-of", { step: shown + 1, steps: steps.length }) : say("step-end")
            }
            onChange={(to) => onTurn(to - shown)}
          />
          <Button
            icon="next"
            label={say("next-step")}
            look="primary bare"
            isDisabled={!step}
            onClick={() => onTurn(1)}
          />
        </div>
      )}
    </>
  );
}
