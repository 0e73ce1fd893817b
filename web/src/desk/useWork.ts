/** A draft or a shape that someone makes: it starts from a link, and its link follows each edit. */

import { useLayoutEffect } from "preact/hooks";
import type { Phrase } from "../engine/protocol.ts";
import { withTiling } from "../links.ts";
import { type Address, here, rename } from "./address.ts";
import { between, EMPTY, moved, movesOf } from "./history.ts";
import { type Save, Shelf } from "./shelf.ts";
import { useSave } from "./useSave.ts";

/** The first change puts down all that there is after the first edit. Before it, there is the link. */
export interface WorkSave extends Save {
  id: string;
  link: string;
}

export class WorkShelf extends Shelf<WorkSave> {
  readonly linkOfMoves: (moves: readonly string[]) => string;

  constructor(
    prefix: string,
    isMove: (text: string) => boolean,
    linkOfMoves: (moves: readonly string[]) => string,
  ) {
    super({
      prefix,
      idOf: ({ id }) => id,
      isMove: (text) => typeof text === "string" && isMove(text),
      isWhole: ({ id, link }) =>
        typeof id === "string" && typeof link === "string" && link.startsWith("#"),
    });
    this.linkOfMoves = linkOfMoves;
  }

  addressOf(save: WorkSave): Address {
    return { id: save.id, hash: save.done === 0 ? save.link : this.linkOfMoves(movesOf(save)) };
  }
}

export interface Work {
  id: string;
  link: string;
  warning?: Phrase;
  /** `make` gives the moves after the edit. `amends` makes it part of the last, as each typed letter is. */
  edit(make: (link: string) => readonly string[], amends?: boolean): void;
  /** Undoes with -1, and redoes with 1. */
  step(way: -1 | 1): void;
  canStep(way: -1 | 1): boolean;
}

export function useWork(shelf: WorkShelf, { id, hash }: Address): Work {
  const blank = { id, link: withTiling(hash, false), playedAt: 0, ...EMPTY };
  const { save, warning, travel } = useSave(shelf, blank);
  const link = shelf.addressOf(save).hash;
  useLayoutEffect(() => {
    const shown = here();
    if (shown.id === id && withTiling(shown.hash, false) !== link) rename({ id, hash: link });
  }, [id, link]);

  return {
    id,
    link,
    warning,
    edit: (make, amends = false) =>
      travel((old) => {
        const oldLink = shelf.addressOf(old).hash;
        const moves = make(oldLink);
        if (shelf.linkOfMoves(moves) === oldLink) return old;
        const base = amends ? moved(old, -1) : old;
        const changes = [...base.changes.slice(0, base.done), between(movesOf(base), moves)];
        return { changes, done: changes.length };
      }),
    step: (way) => travel((old) => moved(old, way)),
    canStep: (way) => moved(save, way) !== save,
  };
}
