/** A draft or a shape that someone makes: it starts from a link, and its link follows each edit. */

import { useLayoutEffect } from "preact/hooks";
import type { Phrase } from "../engine/protocol.ts";
import { withTiling } from "../links.ts";
import { type Address, here, newId, rename } from "./address.ts";
import { between, EMPTY, moved, movesOf } from "./history.ts";
import { type Save, Shelf } from "./shelf.ts";
import { useSave } from "./useSave.ts";

/**
 * A link may name a net by its number, and so has no moves to change. A history therefore starts from
 * nothing: its first change adds every move, and with no change done, the link is shown.
 */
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
      startOf: ({ link }) => ({ link }),
    });
    this.linkOfMoves = linkOfMoves;
  }

  addressOf(save: WorkSave): Address {
    return { id: save.id, hash: save.done === 0 ? save.link : this.linkOfMoves(movesOf(save)) };
  }

  /** Gives what a link shows a save of its own, unless it has one besides that of `except`. */
  keep(link: string, except?: string): void {
    if (!this.all().some((save) => save.id !== except && this.addressOf(save).hash === link))
      this.store({ id: newId(), link, playedAt: Date.now(), ...EMPTY });
  }
}

export interface Work {
  id: string;
  link: string;
  warning?: Phrase;
  /** `make` gives the moves after the edit. */
  edit(make: (link: string) => readonly string[]): void;
  /** An edit that begins another draft or shape. The one that it replaces stays on the shelf. */
  replace(moves: readonly string[]): void;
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

  const edit: Work["edit"] = (make) =>
    travel((old) => {
      const oldLink = shelf.addressOf(old).hash;
      const moves = make(oldLink);
      if (shelf.linkOfMoves(moves) === oldLink) return old;
      const changes = [...old.changes.slice(0, old.done), between(movesOf(old), moves)];
      return { changes, done: changes.length };
    });
  return {
    id,
    link,
    warning,
    edit,
    replace: (moves) =>
      edit((oldLink) => {
        // A link that nobody has changed is not this person's work.
        const isOwn = shelf.stored(id) !== undefined;
        if (isOwn && oldLink !== shelf.linkOfMoves(moves)) shelf.keep(oldLink, id);
        return moves;
      }),
    step: (way) => travel((old) => moved(old, way)),
    canStep: (way) => moved(save, way) !== save,
  };
}
