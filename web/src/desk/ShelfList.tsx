/** The saves on a shelf. One that is forgotten keeps its row, so that no other moves under the finger. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { language, say } from "../ui/words.ts";
import type { Address } from "./address.ts";
import { PlaceLink } from "./PlaceLink.tsx";
import { ShelfFile } from "./ShelfFile.tsx";
import { announce, type Save, type Shelf } from "./shelf.ts";
import "./desk.css";

interface Props<T extends Save> {
  shelf: Shelf<T>;
  /** The id of the one on show, which is not listed. */
  current: string;
  heading: string;
  addressOf(save: T): Address;
  /** What its link shows, before the date. */
  describe(save: T): ComponentChildren;
  picture(save: T): ComponentChildren;
  onChoose(): void;
}

export function ShelfList<T extends Save>(props: Props<T>): VNode {
  const { shelf, current, heading } = props;
  const [, render] = useReducer<number, void>((renders) => renders + 1, 0);
  useLayoutEffect(() => {
    const follow = () => render();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const rows = [
    ...shelf.all().map((save) => ({ save, isKept: true })),
    ...shelf.allForgotten().map((save) => ({ save, isKept: false })),
  ]
    .filter(
      ({ save, isKept }) => shelf.idOf(save) !== current || (!isKept && shelf.stored(current)),
    )
    .sort(
      (a, b) => b.save.playedAt - a.save.playedAt || keyOf(a.save).localeCompare(keyOf(b.save)),
    );

  function keyOf(save: T): string {
    return `${shelf.idOf(save)} ${save.playedAt}`;
  }

  return (
    <>
      {shelf.stored(current) && !shelf.unstored.has(current) && <p>{say("current-is-saved")}</p>}
      {rows.length > 0 && (
        <>
          <h3>{heading}</h3>
          <ul class="shelf">
            {rows.map((row) => (
              <Row key={keyOf(row.save)} {...row} {...props} />
            ))}
          </ul>
        </>
      )}
      <ShelfFile />
    </>
  );
}

function Row<T extends Save>(props: Props<T> & { save: T; isKept: boolean }): VNode {
  const { shelf, save, isKept, addressOf, describe, picture, onChoose } = props;
  const id = shelf.idOf(save);
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return (
    <li>
      {isKept ? (
        <PlaceLink to={addressOf(save)} onGone={onChoose}>
          {picture(save)}
          <span>
            {describe(save)} <small>{new Date(save.playedAt).toLocaleDateString(locale)}</small>
          </span>
        </PlaceLink>
      ) : (
        <Button
          icon="undo"
          label={say("bring-back")}
          onClick={() => {
            document.activeElement?.parentElement?.querySelector<HTMLElement>(".quiet")?.focus();
            shelf.bringBack(id);
            announce();
          }}
        />
      )}
      <Button
        key="forget"
        label={isKept ? say("forget") : say("forgotten")}
        look="quiet"
        isDisabled={!isKept}
        onClick={() => {
          shelf.forget(id);
          announce();
        }}
      />
    </li>
  );
}
