/**
 * Saves in the browser's storage: one for each game, draft and built shape, so that following a link
 * loses none. The formats are in docs/page.md, and every later release must read them.
 */

import { attempt } from "../ui/storage.ts";
import type { Change, History } from "./history.ts";

const VERSION = 1;
const UNREADABLE = "tilefold.unreadable.";

export interface Save extends History {
  /** When it was last changed, in milliseconds since 1970. */
  playedAt: number;
}

interface Kind<T> {
  /** The key of a save is this and its id. */
  prefix: string;
  idOf(save: T): string;
  isMove(text: unknown): boolean;
  /** Whether a save has the fields that are particular to this kind. */
  isWhole(save: Partial<T>): boolean;
}

/** What every kind of shelf can do with saves that it is handed as text. */
interface AnyShelf {
  entries(): [key: string, save: Save][];
  takeIn(key: string, text: string): boolean;
}

export const SHELVES: AnyShelf[] = [];

export class Shelf<T extends Save> implements AnyShelf {
  /** Those forgotten since the page was opened, by their ids. */
  private readonly forgotten = new Map<string, T>();
  private readonly kind: Kind<T>;

  constructor(kind: Kind<T>) {
    this.kind = kind;
    SHELVES.push(this);
  }

  idOf(save: T): string {
    return this.kind.idOf(save);
  }

  stored(id: string): T | null {
    const key = this.kind.prefix + id;
    return this.parse(key, attempt(() => localStorage.getItem(key)) ?? "");
  }

  /** A forgotten one counts too, or the next move on it would replace it for good. */
  opened(id: string): T | undefined {
    return this.stored(id) ?? this.forgotten.get(id);
  }

  /** It never replaces a newer one. Returns false if the browser would not store it. */
  store(save: T): boolean {
    if (this.newest(save) !== save) return true;
    const text = JSON.stringify({ version: VERSION, ...save });
    return attempt(() => localStorage.setItem(this.kind.prefix + this.idOf(save), text)) !== null;
  }

  /** Whether there is a save that cannot be read. It is kept under another key, for a release that can. */
  setAsideIfUnreadable(id: string): boolean {
    const text = attempt(() => localStorage.getItem(this.kind.prefix + id));
    if (!text || this.stored(id)) return false;
    attempt(() => localStorage.setItem(UNREADABLE + id, text));
    return true;
  }

  forget(save: T): void {
    const id = this.idOf(save);
    this.forgotten.set(id, this.newest(save));
    attempt(() => localStorage.removeItem(this.kind.prefix + id));
  }

  bringBack(id: string): void {
    const save = this.forgotten.get(id);
    if (save && this.store(save)) this.forgotten.delete(id);
  }

  entries(): [key: string, save: T][] {
    const stored = attempt(() => Object.entries<string>(localStorage)) ?? [];
    return stored.flatMap(([key, text]) => {
      const save = this.parse(key, text);
      return save ? [[key, save]] : [];
    });
  }

  /** The latest first. */
  all(): T[] {
    return latestFirst(this.entries().map(([, save]) => save));
  }

  withForgotten(): T[] {
    const gone = [...this.forgotten].filter(([id]) => !this.stored(id));
    return latestFirst([...this.all(), ...gone.map(([, save]) => save)]);
  }

  /** Stores a save from a file, if it is one of this shelf's. */
  takeIn(key: string, text: string): boolean {
    const save = this.parse(key, text);
    if (save) this.setAsideIfUnreadable(this.idOf(save));
    return save !== null && this.store(save);
  }

  /** This save, unless another tab has gone on with it since. */
  private newest(own: T): T {
    const other = this.stored(this.idOf(own));
    return other && other.playedAt > own.playedAt ? other : own;
  }

  private parse(key: string, text: string): T | null {
    const { prefix, idOf, isMove, isWhole } = this.kind;
    const save = key.startsWith(prefix) ? attempt(() => JSON.parse(text)) : null;
    const isChange = (change: Partial<Change> | null) =>
      [change?.add, change?.remove].every((list) => Array.isArray(list) && list.every(isMove));
    const isSound =
      save?.version === VERSION &&
      isWhole(save) &&
      key === prefix + idOf(save) &&
      Number.isFinite(save.playedAt) &&
      Array.isArray(save.changes) &&
      save.changes.every(isChange) &&
      Number.isInteger(save.done) &&
      save.done >= 0 &&
      save.done <= save.changes.length;
    return isSound ? save : null;
  }
}

function latestFirst<T extends Save>(saves: T[]): T[] {
  return saves.sort((a, b) => b.playedAt - a.playedAt);
}
