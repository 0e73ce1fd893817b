/**
 * Saves in the browser's storage: one for each game, draft and built shape, so that following a link
 * loses none. The formats are in docs/page.md, and every later release must read them.
 */

import { attempt } from "../ui/storage.ts";
import { type Change, continues, type History, joined } from "./history.ts";

const VERSION = 1;
const UNREADABLE = "tilefold.unreadable.";

export interface Save extends History {
  /**
   * When it was last changed, in milliseconds since 1970. It orders lists, and picks the board to
   * show when two histories are joined. It never decides what is kept.
   */
  playedAt: number;
}

interface Kind<T> {
  /** The key of a save is this and its id. */
  prefix: string;
  idOf(save: T): string;
  isMove(text: unknown): boolean;
  /** Whether a save has the fields that are particular to this kind. */
  isWhole(save: Partial<T>): boolean;
  /** The fields that say where its history starts. */
  startOf?(save: T): Partial<T>;
}

/** What became of a save from a file. */
type Intake = "taken" | "joined" | "refused";

/** What every kind of shelf can do with saves that it is handed as text. */
interface AnyShelf {
  readonly unstored: ReadonlyMap<string, Save>;
  entries(): [key: string, save: Save][];
  takeIn(key: string, text: string): Intake;
}

export const SHELVES: AnyShelf[] = [];

/** Has this tab's lists and work catch up with the shelves, as they do with another tab. */
export function announce(): void {
  dispatchEvent(new StorageEvent("storage"));
}

/** Later than this save, even if the clock has been put back. */
export function timeAfter({ playedAt }: Save): number {
  return Math.max(Date.now(), playedAt + 1);
}

export class Shelf<T extends Save> implements AnyShelf {
  /** Those that the browser would not store, by their ids. They last until the page is closed. */
  readonly unstored = new Map<string, T>();
  /** The one on show, which another tab may have forgotten. */
  shown: T | undefined;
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

  stored(id: string): T | undefined {
    const own = this.unstored.get(id);
    const inBrowser = this.parse(this.kind.prefix + id, this.textOf(id));
    return own ? this.inStep(own, inBrowser) : inBrowser;
  }

  /** A forgotten one counts too, so that the next move goes on from it. */
  opened(id: string): T | undefined {
    return this.stored(id) ?? this.forgotten.get(id);
  }

  /** What comes of this tab's save and the stored one. Of two copies, Undo and Redo carry over. */
  inStep(own: T, stored: T | undefined): T {
    if (!stored) return own;
    const [earlier, later] = inOrder(own, stored);
    return continues(later, earlier) ? later : this.join(earlier, later);
  }

  /** The save must go on from the stored one, as `inStep` makes sure. */
  store(save: T): void {
    const id = this.idOf(save);
    this.unstored.set(id, save);
    const gone = this.forgotten.get(id);
    if (gone && joined(gone, save) === save) this.forgotten.delete(id);
    if (!this.write(save)) return;
    // The browser may have room again for those that it refused.
    for (const other of [...this.unstored.keys()].flatMap((key) => this.stored(key) ?? []))
      this.write(other);
  }

  isUnreadable(id: string): boolean {
    const text = this.textOf(id);
    return text !== "" && !this.parse(this.kind.prefix + id, text);
  }

  forget(id: string): void {
    const [save, gone] = [this.stored(id), this.forgotten.get(id)];
    if (!save) return;
    this.forgotten.set(id, gone ? this.join(gone, save) : save);
    this.unstored.delete(id);
    attempt(() => localStorage.removeItem(this.kind.prefix + id));
  }

  /** It is shown as it was forgotten, and Undo reaches what another tab has done with it since. */
  bringBack(id: string): void {
    const [save, gone] = [this.stored(id), this.forgotten.get(id)];
    if (gone) this.store(save ? this.join(save, gone) : gone);
  }

  /** The latest first. */
  all(): T[] {
    const { prefix } = this.kind;
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    const saves = [...new Set([...ids, ...this.unstored.keys()])].flatMap(
      (id) => this.stored(id) ?? [],
    );
    return saves.sort((a, b) => b.playedAt - a.playedAt);
  }

  /** Those that can be brought back. Another tab may have begun one of them afresh. */
  allForgotten(): T[] {
    return [...this.forgotten].flatMap(([id, gone]) => {
      const save = this.stored(id);
      return save && joined(gone, save) === save ? [] : [gone];
    });
  }

  /** What belongs in a file of saves. */
  entries(): [key: string, save: T][] {
    const { shown } = this;
    const last = shown?.playedAt ? [this.inStep(shown, this.stored(this.idOf(shown)))] : [];
    return [...this.all(), ...last].map((save) => [
      this.kind.prefix + this.idOf(save),
      { version: VERSION, ...save },
    ]);
  }

  /** Adds a save from a file, if it is one of this shelf's. */
  takeIn(key: string, text: string): Intake {
    const save = this.parse(key, text);
    if (!save) return "refused";
    const own = this.stored(this.idOf(save));
    const both = own ? this.join(...inOrder(save, own)) : save;
    this.store(both);
    return both.changes === save.changes || both.changes === own?.changes ? "taken" : "joined";
  }

  private join(under: T, top: T): T {
    const history = joined(under, top);
    const [earlier, later] = inOrder(under, top);
    const shown = history === under ? under : top;
    const playedAt = history === later ? later.playedAt : later.playedAt + 1;
    return { ...shown, ...history, ...this.kind.startOf?.(earlier), playedAt };
  }

  private textOf(id: string): string {
    return attempt(() => localStorage.getItem(this.kind.prefix + id)) ?? "";
  }

  /** A save that cannot be read is first put under another key, for a release that can read it. */
  private write(save: T): boolean {
    const id = this.idOf(save);
    const isWritten = attempt(() => {
      if (this.isUnreadable(id)) localStorage.setItem(UNREADABLE + id, this.textOf(id));
      localStorage.setItem(this.kind.prefix + id, JSON.stringify({ version: VERSION, ...save }));
      return this.unstored.delete(id);
    });
    return isWritten === true;
  }

  private parse(key: string, text: string): T | undefined {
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
    return isSound ? save : undefined;
  }
}

/** The earlier first. Of two at one time, the second counts as the later. */
function inOrder<T extends Save>(a: T, b: T): [earlier: T, later: T] {
  return a.playedAt > b.playedAt ? [b, a] : [a, b];
}
