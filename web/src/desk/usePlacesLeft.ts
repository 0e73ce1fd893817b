/** Where each view was left in this tab, so that its link in the header leads back there. */

import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../ui/storage.ts";
import { type Address, newId } from "./address.ts";

const KEY = "tilefold.places";

export function usePlacesLeft(view: string, address: Address): (view: string) => Address {
  const [left] = useState<Record<string, Address | undefined>>(
    () => attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "")) ?? {},
  );
  if (address.hash) left[view] = address;
  useLayoutEffect(() => {
    attempt(() => sessionStorage.setItem(KEY, JSON.stringify(left)));
  }, [address]);
  return (wanted) => left[wanted] ?? { hash: `#${wanted}`, id: newId() };
}
