// Implements the JSONPath dialect of Jayway, the library that MockServer uses. Unlike in RFC 9535, a filter tests an
// object itself and not its members.
import { isLosslessNumber } from 'lossless-json';
import { RE2JS } from 're2js';
import { compareDecimals, javaText } from './java-numbers.ts';
import { isRecord } from './json-body.ts';
import { unsupported } from './mock-error.ts';
import { javaRegex, type RedactionTest } from './text.ts';

type Step = (node: unknown, redactsTo?: RedactionTest) => unknown[];
type Test = (node: unknown, redactsTo?: RedactionTest) => boolean;
/** A literal in a filter. A number keeps its original text. */
type Literal = string | boolean | null | { readonly number: string };

const NAME = /^\.([\p{L}\p{N}_-]+)(?![(\p{L}\p{N}_-])|^\[\s*'([^'\\]*)'\s*\]|^\[\s*"([^"\\]*)"\s*\]/u;
const LITERAL = /^(?:-?\d+(?:\.\d+)?|true|false|null|'[^'\\]*'|"[^"\\]*")/;

const isList = (node: unknown): node is unknown[] => Array.isArray(node);
const children = (node: unknown): unknown[] => (isList(node) ? node : isRecord(node) ? Object.values(node) : []);
const descendants = (node: unknown): unknown[] => [node, ...children(node).flatMap(descendants)];
const follow = (steps: Step[], start: unknown, redactsTo?: RedactionTest): unknown[] =>
  steps.reduce((nodes, step) => nodes.flatMap((node) => step(node, redactsTo)), [start]);
const numberIn = (literal: Literal): string | undefined => (typeof literal === 'object' ? literal?.number : undefined);

function isEqual(found: unknown, literal: Literal, redactsTo?: RedactionTest): boolean {
  if (found === literal) return true;
  const text = typeof literal === 'string' ? literal : numberIn(literal);
  if (text === undefined) return false;
  if (isLosslessNumber(found)) return compareDecimals(javaText(found), text) === 0;
  if (typeof found !== 'string') return false;
  return typeof literal === 'string'
    ? Boolean(redactsTo?.(literal, found))
    : found === text.replace(/^-(?=[0.]+$)/, '');
}

/**
 * Compares a value with a literal, and returns a negative number, 0 or a positive number. Returns NaN if they cannot be
 * ordered.
 */
function orderOf(found: unknown, literal: Literal): number {
  if (typeof found === 'string' && typeof literal === 'string')
    return Number(found > literal) - Number(found < literal);
  return isLosslessNumber(found) ? compareDecimals(javaText(found), numberIn(literal) ?? '') : Number.NaN;
}

function comparison(operator: string, literal: Literal): Test {
  if (operator === '==' || operator === '!=')
    return (found, redactsTo) => isEqual(found, literal, redactsTo) === (operator === '==');
  return (found) => {
    const order = orderOf(found, literal);
    return order === 0 ? operator.endsWith('=') : operator.startsWith('<') ? order < 0 : order > 0;
  };
}

class Parser {
  constructor(
    private rest: string,
    private readonly field: string,
  ) {}

  whole(): Step[] {
    this.#need(/^\$/);
    const steps = this.#steps(false);
    this.#need(/^\s*$/);
    return steps;
  }

  #take(pattern: RegExp): string[] | undefined {
    const found = pattern.exec(this.rest);
    if (found) this.rest = this.rest.slice(found[0].length);
    return found ?? undefined;
  }

  #need(pattern: RegExp): string[] {
    const found = this.#take(pattern);
    if (found) return found;
    throw unsupported(this.field, `has JSONPath syntax at ${JSON.stringify(this.rest.slice(0, 12))} that is`);
  }

  /** Parses the steps of a path. `isDefinite` is set inside a filter, where a path must lead to a single value. */
  #steps(isDefinite: boolean): Step[] {
    const steps: Step[] = [];
    for (;;) {
      if (!isDefinite && this.#take(/^\.(?=\.[\p{L}_])/u)) steps.push(descendants);
      const name = this.#take(NAME)
        ?.slice(1)
        .find((group) => group !== undefined);
      const index = name === undefined ? this.#take(/^\[\s*(-?\d+)\s*\]/)?.[1] : undefined;
      if (name !== undefined)
        steps.push((node) => (isRecord(node) && Object.hasOwn(node, name) ? [node[name] ?? null] : []));
      else if (index !== undefined)
        steps.push((node) => (isList(node) ? [node.at(Number(index))].filter((each) => each !== undefined) : []));
      else if (isDefinite) return steps;
      else if (this.#take(/^\.\*|^\[\*\]/)) steps.push(children);
      else if (steps.includes(descendants) || !this.#take(/^\[\?\(/)) return steps;
      else {
        const test = this.#either();
        this.#need(/^\s*\)\]/);
        steps.push((node, redactsTo) =>
          (isList(node) ? node : isRecord(node) ? [node] : []).filter((each) => test(each, redactsTo)),
        );
      }
    }
  }

  #either(): Test {
    const alternatives: Test[][] = [[this.#condition()]];
    for (let joint = this.#take(/^\s*(&&|\|\|)/); joint; joint = this.#take(/^\s*(&&|\|\|)/)) {
      if (joint[1] === '||') alternatives.push([]);
      alternatives.at(-1)?.push(this.#condition());
    }
    return (node, redactsTo) => alternatives.some((all) => all.every((test) => test(node, redactsTo)));
  }

  #condition(): Test {
    if (this.#take(/^\s*\(/)) {
      const inner = this.#either();
      this.#need(/^\s*\)/);
      return inner;
    }
    this.#need(/^\s*@/);
    const steps = this.#steps(true);
    const operator = this.#take(/^\s*(==|!=|<=|>=|<|>|=~)\s*/)?.[1];
    if (operator === undefined) return (node) => follow(steps, node).length > 0;
    const holds = operator === '=~' ? this.#regex() : comparison(operator, this.#literal());
    return (node, redactsTo) => holds(follow(steps, node)[0], redactsTo);
  }

  #literal(): Literal {
    const [written = ''] = this.#need(LITERAL);
    if (/^['"]/.test(written)) return written.slice(1, -1);
    return /\d/.test(written) ? { number: written } : (JSON.parse(written) as boolean | null);
  }

  #regex(): Test {
    const [, source = '', flag] = this.#need(/^\/((?:\\.|[^/\\])+)\/(i?)/);
    // In a JSONPath regex, Java ignores the case of ASCII letters only.
    if ((flag || /\(\?[a-z]*i/.test(source)) && /(?!\p{ASCII})\p{Cased}/u.test(source))
      throw unsupported(this.field, 'ignores the case of a non-ASCII letter, which is');
    const regex = javaRegex(`(?:${source})`, this.field, flag ? RE2JS.CASE_INSENSITIVE : 0);
    if (!regex) throw unsupported(this.field, 'has an invalid regex, which is');
    const fits = (found: unknown): boolean =>
      regex.testExact(
        isLosslessNumber(found)
          ? javaText(found)
          : typeof found === 'string' || typeof found === 'boolean'
            ? String(found)
            : '',
      );
    return (found) => (Array.isArray(found) ? found.some(fits) : fits(found));
  }
}

/**
 * Compiles a JSONPath matcher, which matches if the path finds anything. If the path names a single value, null and an
 * empty list do not count.
 */
export function compileJsonPath(path: string, field: string): Test {
  const steps = new Parser(path.trim(), field).whole();
  const namesOne = !/\.\.|\*|\[\?/.test(path.replace(/'[^']*'|"[^"]*"/g, ''));
  const isSomething = (found: unknown): boolean =>
    !namesOne || (Array.isArray(found) ? found.length > 0 : found !== null);
  return (document, redactsTo) => follow(steps, document, redactsTo).some(isSomething);
}
