/** One puzzle's save, in step with any other tab that has it open. Only a move writes a history. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import type { History } from "./history.ts";
import { type Save, setAsideIfUnreadable, store, stored, unplayed } from "./saves.ts";

interface Saving {
  history: History;
  warning?: Phrase;
  travel(to: (history: History) => History): void;
  /** Adds what the list of games shows, which the library takes a moment to tell. */
  label(labels: Pick<Save, "grade" | "isSolved">): void;
}

/** A game that is not `isKept` neither reads nor writes. */
export function useSave(puzzle: string, isKept: boolean): Saving {
  const [wasUnreadable] = useState(() => isKept && setAsideIfUnreadable(puzzle));
  const [save, show] = useState(() => (isKept && stored(puzzle)) || unplayed(puzzle));
  const [isStored, setStored] = useState(true);
  // Two moves can come between one render and the next.
  const held = useRef({ save, isOwn: false }).current;

  function hold(next: Save, isOwn: boolean): void {
    Object.assign(held, { save: next, isOwn });
    show(next);
    if (isOwn && isKept) setStored(store(next));
  }

  function catchUp(): void {
    const other = isKept && stored(puzzle);
    if (!other) return;
    if (other.playedAt > held.save.playedAt) hold(other, false);
    else if (other.playedAt < held.save.playedAt) store(held.save);
  }

  useLayoutEffect(() => {
    // A tab that was put to sleep has missed the events of storage.
    const events = ["storage", "pageshow", "visibilitychange"];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, []);

  const afresh = wasUnreadable && save.playedAt === 0 ? phrase("save-unreadable") : undefined;
  return {
    history: save,
    warning: isStored ? afresh : phrase("cannot-save"),
    travel(to) {
      catchUp();
      const [old, next] = [held.save, to(held.save)];
      // Later than the last move, even if the clock has been put back.
      const playedAt = Math.max(Date.now(), old.playedAt + 1);
      if (next !== old) hold({ ...old, ...next, playedAt }, true);
    },
    label({ grade, isSolved }) {
      const isNews = grade !== held.save.grade || isSolved !== held.save.isSolved;
      if (!isNews || !held.isOwn) return;
      held.save = { ...held.save, grade, isSolved };
      if (isKept) store(held.save);
    },
  };
}
