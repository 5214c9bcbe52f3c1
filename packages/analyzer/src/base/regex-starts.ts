// Works out how the matches of a regex can begin. For `pass|pw`, that is "pass", or "pw" and any two characters.
import { type AST, parseRegExpLiteral } from '@eslint-community/regexpp';

/** The characters that may stand at each of the first positions. Undefined allows any character. */
export type Start = readonly (readonly number[] | undefined)[];

type Node = AST.Element | AST.CharacterClassElement;

const DIGITS = Array.from('0123456789', (digit) => digit.charCodeAt(0));

function charactersOf(node: Node): number[] | undefined {
  if (node.type === 'Character') return [node.value];
  if (node.type === 'CharacterSet' && node.kind === 'digit' && !node.negate) return DIGITS;
  if (node.type === 'CharacterClassRange')
    return Array.from({ length: node.max.value - node.min.value + 1 }, (_, at) => node.min.value + at);
  if (node.type !== 'CharacterClass' || node.negate) return undefined;
  const parts = node.elements.map(charactersOf);
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function startsOfSequence([node, ...rest]: readonly AST.Element[], length: number): Start[] {
  if (length === 0) return [[]];
  if (!node || node.type === 'Backreference') return [Array.from({ length }, () => undefined)];
  // Ignoring an assertion only allows more starts.
  if (node.type === 'Assertion') return startsOfSequence(rest, length);
  if (node.type === 'Group' || node.type === 'CapturingGroup')
    return node.alternatives.flatMap(({ elements }) => startsOfSequence([...elements, ...rest], length));
  if (node.type !== 'Quantifier')
    return startsOfSequence(rest, length - 1).map((tail) => [charactersOf(node), ...tail]);
  const [fewest, most] = [Math.min(node.min, length), Math.min(node.max, length)];
  return Array.from({ length: most - fewest + 1 }, (_, more) =>
    startsOfSequence([...Array.from({ length: fewest + more }, () => node.element), ...rest], length),
  ).flat();
}

function inBothCases(code: number): number[] {
  const character = String.fromCharCode(code);
  return [character, character.toLowerCase(), character.toUpperCase()].map((each) => each.charCodeAt(0));
}

/** Returns starts of `length` characters, such that every match begins with one. The regex must not have the `u` flag. */
export function startsOf(pattern: RegExp, length: number): Start[] {
  const starts = parseRegExpLiteral(pattern).pattern.alternatives.flatMap(({ elements }) =>
    startsOfSequence(elements, length),
  );
  return pattern.ignoreCase ? starts.map((start) => start.map((codes) => codes?.flatMap(inBothCases))) : starts;
}
