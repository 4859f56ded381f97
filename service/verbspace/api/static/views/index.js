// A view lists its `fields`, turns their values into `calls`, and `draw`s the replies.
// Its `subject` goes into the page's title, and it may `advise` on a problem.

import { analogies } from "./analogies.js";
import { discoveries } from "./discoveries.js";
import { neighbours } from "./neighbours.js";
import { partners } from "./partners.js";
import { text } from "./text.js";
import { verb } from "./verb.js";

export const VIEWS = [verb, partners, neighbours, analogies, text, discoveries];
