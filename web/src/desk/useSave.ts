/** One save, in step with any other tab that has it open. Only a change writes a history. */

import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import { continues, type History } from "./history.ts";
import { type Save, type Shelf, timeAfter } from "./shelf.ts";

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
      wasUnreadable: isKept && shelf.isUnreadable(id),
      save: (isKept && shelf.opened(id)) || blank,
      isOwn: false,
    }),
    [id],
  );
  const [, render] = useReducer<number, void>((renders) => renders + 1, 0);

  function hold(save: T, isOwn: boolean): void {
    Object.assign(held, { save, isOwn });
    if (isOwn && isKept) shelf.store(save);
    render();
  }

  function catchUp(): void {
    const stored = isKept && shelf.stored(id);
    if (!stored) return;
    const save = shelf.inStep(held.save, stored);
    // It is stored again only if this tab has something that the stored one lacks.
    if (save.playedAt !== stored.playedAt) hold(save, true);
    else if (save.playedAt !== held.save.playedAt || !isSame(save, held.save)) hold(save, false);
  }

  useLayoutEffect(() => {
    shelf.shown = isKept ? held.save : undefined;
    return () => {
      shelf.shown = undefined;
    };
  }, [held.save]);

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
    warning: isKept && shelf.unstored.has(id) ? phrase("cannot-save") : afresh,
    travel(to) {
      catchUp();
      const [old, next] = [held.save, to(held.save)];
      if (next !== old) hold({ ...old, ...next, playedAt: timeAfter(old) }, true);
    },
    label(labels) {
      const isNews = Object.entries(labels).some(
        ([key, value]) => held.save[key as keyof T] !== value,
      );
      if (!isNews || !held.isOwn) return;
      catchUp();
      if (held.isOwn) hold({ ...held.save, ...labels }, true);
    },
  };
}

function isSame(a: History, b: History): boolean {
  return a.done === b.done && continues(a, b) && continues(b, a);
}
