/** A game, a draft or a shape as the list of its changes, of which the last few may be undone. */

export interface Change {
  add: string[];
  remove: string[];
}

export interface History {
  changes: Change[];
  /** How many of them are in force. */
  done: number;
}

export const EMPTY: History = { changes: [], done: 0 };

/** What is on the board, oldest first, which is the order in which mistakes are looked for. */
export function movesOf({ changes, done }: History): string[] {
  const moves = new Set<string>();
  for (const { add, remove } of changes.slice(0, done)) {
    for (const move of remove) moves.delete(move);
    for (const move of add) moves.add(move);
  }
  return [...moves];
}

export function after(history: History, change: Change): History {
  if (change.add.length + change.remove.length === 0) return history;
  return { changes: [...history.changes.slice(0, history.done), change], done: history.done + 1 };
}

/** The change from some moves to others, after which they come in that very order. */
export function between(from: readonly string[], to: readonly string[]): Change {
  const kept = from.filter((move) => to.includes(move));
  if (kept.some((move, place) => move !== to[place])) return { add: [...to], remove: [...from] };
  return { add: to.slice(kept.length), remove: from.filter((move) => !to.includes(move)) };
}

/** Undoes or redoes, as far as there is anything to. */
export function moved(history: History, steps: number): History {
  const done = Math.max(0, Math.min(history.changes.length, history.done + steps));
  return done === history.done ? history : { ...history, done };
}

/** Undoes a move that is on the board, and all that came after it. */
export function before(history: History, move: string): History {
  const made = history.changes.slice(0, history.done);
  return moved(history, made.findLastIndex(({ add }) => add.includes(move)) - history.done);
}
