/** What the page asks of the library, and what comes back. `npm run types` makes them from Rust. */

import type { Answer } from "../../.cache/types/Answer.ts";
import type { Phrase } from "../../.cache/types/Phrase.ts";
import type { Request } from "../../.cache/types/Request.ts";

export type { EvidenceJson as Evidence } from "../../.cache/types/EvidenceJson.ts";
export type { Stage as Staging } from "../../.cache/types/Stage.ts";

export type { Phrase };

export type Call = Request["call"];
export type Arguments<Name> = Omit<Extract<Request, { call: Name }>, "call"> & { file?: Blob };
export type Value<Name> = Extract<Answer, { call: Name }>["value"];
/** After a crash, the worker is of no more use. */
export type Reply = { value: unknown } | { error: Phrase; crashed?: true };

export type Opened = Value<"open">;
export type Givens = Value<"givens">;
export type Review = Value<"review">;
export type Hint = Value<"hint">;
export type Explanation = Value<"explain">;
export type Slide = Explanation["slides"][number];
export type Design = Value<"design">;
export type Shape = Value<"examine">;
export type Patch = Value<"tile">;
export type Coordinates = Shape["cells"][number];
