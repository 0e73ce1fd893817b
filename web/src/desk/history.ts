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
  return [...changes.slice(0, done).reduce(apply, new Set<string>())];
}

function apply(moves: Set<string>, { add, remove }: Change): Set<string> {
  for (const move of remove) moves.delete(move);
  for (const move of add) moves.add(move);
  return moves;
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

/** The board after each change that is in force, as text to compare. */
function boardsOf({ changes, done }: History): string[] {
  const moves = new Set<string>();
  return changes.slice(0, done).map((change) => [...apply(moves, change)].join(" "));
}

/**
 * One history in which Undo reaches every board that it reaches in either. That is one of the two,
 * if it has all of the other. Otherwise `top` follows `under`, from its first board that is new.
 */
export function joined(under: History, top: History): History {
  const [inUnder, inTop] = [new Set(boardsOf(under)), boardsOf(top)];
  if (new Set([...inTop, ...inUnder]).size === new Set(inTop).size) return top;
  const known = inTop.findIndex((board) => !inUnder.has(board));
  if (known < 0) return under;
  const bridge = between(movesOf(under), movesOf({ ...top, done: known + 1 }));
  return {
    changes: [...under.changes.slice(0, under.done), bridge, ...top.changes.slice(known + 1)],
    done: under.done + top.done - known,
  };
}

/** Whether a history has every change of another, in its place, whether or not it is undone. */
export function continues({ changes }: History, start: History): boolean {
  return JSON.stringify(changes.slice(0, start.changes.length)) === JSON.stringify(start.changes);
}
