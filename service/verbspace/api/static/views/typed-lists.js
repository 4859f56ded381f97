// Reads lists of words and of pairs as people write them. A phrase is one word.

import { Problem } from "../client.js";

const BETWEEN_WORDS = /[,;\t\n、，；\u3000]/;
/** The surest first, so that "Washington, D.C. -> USA" is cut at its arrow. */
const BETWEEN_SIDES = [/<?[-=–—]+>|[→⇒↔\t]/, /\s[-–—]+\s/, /[,;、，；]/, /[:：=|/–—]+/, /\s+/];

const split = (text, separator) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

export const wordsOf = (text) => split(text, BETWEEN_WORDS);

function pairOf(line, index) {
  const separator = BETWEEN_SIDES.find((separator) => separator.test(line));
  const sides = separator ? split(line, separator) : [line];
  if (sides.length === 2) return sides;
  const remedy = "Write two words or phrases with a comma between them.";
  throw new Problem({ detail: `Line ${index + 1}, “${line}”, is not a pair. ${remedy}` });
}

export const pairsOf = (text) =>
  text.split("\n").flatMap((line, index) => (line.trim() ? [pairOf(line.trim(), index)] : []));
