import type { VNode } from "preact";
import { say } from "../ui/words.ts";
import { DIGITS } from "./cells.ts";
import { faultsIn, type Picture } from "./picture.ts";

const PAIRS = DIGITS.flatMap((low, index) => DIGITS.slice(index + 1).map((high) => [low, high]));

interface Props {
  picture: Picture;
  digit?: string;
}

/** The 36 dominoes, with the used ones struck out. Those with `digit` stand out. */
export function Tray({ picture, digit }: Props): VNode {
  const used = picture.review?.used ?? [];
  const faulty = faultsIn(picture).dominoes;
  return (
    <section class="tray" aria-label={say("tray")}>
      <h2>
        {say("tray")}{" "}
        <small>{say("tray-left", { count: PAIRS.length - new Set(used).size })}</small>
      </h2>
      <ul>
        {PAIRS.map((pair) => {
          const name = pair.join("-");
          const [sound, wrong] = used.includes(name)
            ? ["used", "repeated"]
            : ["unused", "stranded"];
          const state = faulty.includes(name) ? wrong : sound;
          const isHighlighted = picture.highlight.dominoes.includes(name);
          const isKin = digit !== undefined && pair.includes(digit);
          return (
            <li
              key={name}
              class={[state, isHighlighted ? "highlight" : "", isKin ? "kin" : ""].join(" ")}
              aria-label={`${name}, ${say("tray-state", { state })}${isHighlighted ? `, ${say("tray-in-hint")}` : ""}`}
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
