import type { VNode } from "preact";
import { faultsIn, type Picture } from "./advice.ts";
import { DIGITS } from "./cells.ts";

const PAIRS = DIGITS.flatMap((low, index) => DIGITS.slice(index + 1).map((high) => [low, high]));

/** The 36 dominoes, with the used ones struck out. Those with `digit` stand out. */
export function Tray({ picture, digit }: { picture: Picture; digit?: string }): VNode {
  const used = picture.review?.used ?? [];
  const repeated = faultsIn(picture).dominoes;
  return (
    <section class="tray" aria-label="Dominoes">
      <h2>
        Dominoes <small>{PAIRS.length - new Set(used).size} left</small>
      </h2>
      <ul>
        {PAIRS.map((pair) => {
          const name = pair.join("-");
          const state = repeated.includes(name)
            ? "repeated"
            : used.includes(name)
              ? "used"
              : "unused";
          const isHighlighted = picture.highlight.dominoes.includes(name);
          const isKin = digit !== undefined && pair.includes(digit);
          return (
            <li
              key={name}
              class={[state, isHighlighted ? "highlight" : "", isKin ? "kin" : ""].join(" ")}
              aria-label={`${name}, ${state}${isHighlighted ? ", in the hint" : ""}`}
            >
              <span aria-hidden="true">{pair[0]}</span>
              <span aria-hidden="true">{pair[1]}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
