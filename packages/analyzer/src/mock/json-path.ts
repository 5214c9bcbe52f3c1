// The JSONPath of MockServer's library, Jayway. It is not RFC 9535's: a filter tests an object itself, and not its members.
import { RE2JS } from 're2js';
import { isObject, type Json } from '../json.ts';
import { unsupported } from './mock-error.ts';
import { type Hides, javaRegex } from './text.ts';

type Step = (node: Json, hides?: Hides) => Json[];
type Test = (node: Json, hides?: Hides) => boolean;

const NAME = /^\.([\p{L}\p{N}_-]+)(?![(\p{L}\p{N}_-])|^\[\s*'([^'\\]*)'\s*\]|^\[\s*"([^"\\]*)"\s*\]/u;
const LITERAL = /^(?:-?\d+(?:\.\d+)?|true|false|null|'[^'\\]*'|"[^"\\]*")/;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

const children = (node: Json): Json[] =>
  Array.isArray(node) ? node : isObject(node) ? Object.values(node).filter((each) => each !== undefined) : [];
const descendants = (node: Json): Json[] => [node, ...children(node).flatMap(descendants)];
const follow = (steps: Step[], start: Json, hides?: Hides): Json[] =>
  steps.reduce((nodes, step) => nodes.flatMap((node) => step(node, hides)), [start]);

function isEqual(found: Json | undefined, literal: Json, hides?: Hides): boolean {
  if (found === literal) return true;
  if (typeof found === 'string' && typeof literal === 'string') return Boolean(hides?.(literal, found));
  if (typeof found === 'string') return typeof literal === 'number' && found === String(literal);
  return typeof found === 'number' && typeof literal === 'string' && DECIMAL.test(literal) && found === Number(literal);
}

function comparison(operator: string, literal: Json): (found: Json | undefined, hides?: Hides) => boolean {
  if (operator === '==' || operator === '!=')
    return (found, hides) => isEqual(found, literal, hides) === (operator === '==');
  return (found) => {
    if (typeof found !== typeof literal || (typeof found !== 'number' && typeof found !== 'string') || literal === null)
      return false;
    return found === literal ? operator.endsWith('=') : found < (literal as typeof found) === operator.startsWith('<');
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
    throw unsupported(this.field, `has JSONPath syntax from ${JSON.stringify(this.rest.slice(0, 12))} on that is`);
  }

  /** Within a filter, a path must lead to one value. */
  #steps(isDefinite: boolean): Step[] {
    const steps: Step[] = [];
    for (;;) {
      if (!isDefinite && this.#take(/^\.(?=\.[\p{L}_])/u)) steps.push(descendants);
      const name = this.#take(NAME)
        ?.slice(1)
        .find((group) => group !== undefined);
      const index = name === undefined ? this.#take(/^\[\s*(-?\d+)\s*\]/)?.[1] : undefined;
      if (name !== undefined)
        steps.push((node) => (isObject(node) && Object.hasOwn(node, name) ? [node[name] ?? null] : []));
      else if (index !== undefined)
        steps.push((node) =>
          Array.isArray(node) ? [node.at(Number(index))].filter((each) => each !== undefined) : [],
        );
      else if (isDefinite) return steps;
      else if (this.#take(/^\.\*|^\[\*\]/)) steps.push(children);
      else if (steps.includes(descendants) || !this.#take(/^\[\?\(/)) return steps;
      else {
        const test = this.#either();
        this.#need(/^\s*\)\]/);
        steps.push((node, hides) =>
          (Array.isArray(node) ? node : isObject(node) ? [node] : []).filter((each) => test(each, hides)),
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
    return (node, hides) => alternatives.some((all) => all.every((test) => test(node, hides)));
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
    return (node, hides) => holds(follow(steps, node)[0], hides);
  }

  #literal(): Json {
    const [written = ''] = this.#need(LITERAL);
    return /^['"]/.test(written) ? written.slice(1, -1) : (JSON.parse(written) as Json);
  }

  #regex(): (found: Json | undefined) => boolean {
    const [, source = '', flag] = this.#need(/^\/((?:\\.|[^/\\])+)\/(i?)/);
    const regex = javaRegex(`(?:${source})`, this.field, flag ? RE2JS.CASE_INSENSITIVE : 0);
    if (!regex) throw unsupported(this.field, 'has a regex that is not valid, and so');
    const fits = (found: Json | undefined): boolean =>
      regex.testExact(typeof found === 'object' || found === undefined ? '' : String(found));
    return (found) => (Array.isArray(found) ? found.some(fits) : fits(found));
  }
}

/** It matches if the path leads to anything. Where it names one value, null and an empty list count as nothing. */
export function compileJsonPath(path: string, field: string): Test {
  const steps = new Parser(path.trim(), field).whole();
  const namesOne = !/\.\.|\*|\[\?/.test(path.replace(/'[^']*'|"[^"]*"/g, ''));
  const isSomething = (found: Json): boolean => !namesOne || (Array.isArray(found) ? found.length > 0 : found !== null);
  return (document, hides) => follow(steps, document, hides).some(isSomething);
}
