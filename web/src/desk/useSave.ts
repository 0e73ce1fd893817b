/** One save, in step with any other tab that has it open. Only a change writes a history. */

import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import type { History } from "./history.ts";
import type { Save, Shelf } from "./shelf.ts";

interface Saving<T> {
  save: T;
  warning?: Phrase;
  travel(to: (save: T) => History): void;
  /** Adds what a list of the saves shows, which the library may take a moment to tell. */
  label(labels: Partial<T>): void;
}

/** `blank` is the save before any change. One that is not `isKept` neither reads nor writes. */
export function useSave<T extends Save>(shelf: Shelf<T>, blank: T, isKept = true): Saving<T> {
  const id = shelf.idOf(blank);
  // It is changed in place, since two moves can come between one render and the next.
  const held = useMemo(
    () => ({
      wasUnreadable: isKept && shelf.setAsideIfUnreadable(id),
      save: (isKept && shelf.opened(id)) || blank,
      isOwn: false,
      isStored: true,
    }),
    [id],
  );
  const [, render] = useReducer<number, void>((renders) => renders + 1, 0);

  function hold(save: T, isOwn: boolean): void {
    Object.assign(held, { save, isOwn });
    if (isOwn && isKept) held.isStored = shelf.store(save);
    render();
  }

  function catchUp(): void {
    const other = isKept && shelf.stored(id);
    if (!other) return;
    if (other.playedAt > held.save.playedAt) hold(other, false);
    else if (other.playedAt < held.save.playedAt) shelf.store(held.save);
  }

  useLayoutEffect(() => {
    // A tab that was put to sleep has missed the events of storage.
    const events = ["storage", "pageshow", "visibilitychange"];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, [held]);

  const isAfresh = held.wasUnreadable && held.save.playedAt === 0;
  const afresh = isAfresh ? phrase("save-unreadable") : undefined;
  return {
    save: held.save,
    warning: held.isStored ? afresh : phrase("cannot-save"),
    travel(to) {
      catchUp();
      const [old, next] = [held.save, to(held.save)];
      // Later than the last move, even if the clock has been put back.
      const playedAt = Math.max(Date.now(), old.playedAt + 1);
      if (next !== old) hold({ ...old, ...next, playedAt }, true);
    },
    label(labels) {
      const isNews = Object.entries(labels).some(
        ([key, value]) => held.save[key as keyof T] !== value,
      );
      if (!isNews || !held.isOwn) return;
      held.save = { ...held.save, ...labels };
      if (isKept) shelf.store(held.save);
    },
  };
}
