// Decides which names hold secrets. A name is split into words, so case and separators do not matter.
import { FastPattern } from '../base/fast-pattern.ts';
import { memoizeTexts } from '../base/memoize.ts';
import { builtInRule, type NameRule, STEMS } from './name-rules.ts';

export interface ProjectNames {
  readonly secretNames: readonly string[];
  readonly exemptNames: readonly string[];
  readonly redactEmails?: boolean;
  /** Whether people's names, email addresses, phone numbers and street addresses are replaced too. */
  readonly redactPersonalData?: boolean;
}

const MAX_REMEMBERED = 20_000;

const patternOf = memoizeTexts((source: string) => new FastPattern(source, 'i'));

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** A set of names, each with the rule for its values. */
export interface NameRules {
  /** Finds the positions in a text where one of the names may occur. */
  readonly stems: FastPattern;
  isExempt(name: string): boolean;
  ruleFor(name: string): NameRule | undefined;
}

export class Names implements NameRules {
  readonly stems: FastPattern;
  readonly redactsEmails: boolean;
  readonly redactsPersonalData: boolean;
  readonly #added: string[];
  readonly #exempt: ReadonlySet<string>;
  readonly #rules = new Map<string, NameRule | undefined>();

  constructor({ secretNames, exemptNames, redactEmails = false, redactPersonalData = false }: ProjectNames) {
    this.redactsEmails = redactEmails;
    this.redactsPersonalData = redactPersonalData;
    const added = secretNames.map(wordsOf).filter((parts) => parts.length > 0);
    this.#added = added.map((parts) => parts.join(''));
    this.#exempt = new Set(exemptNames.map((name) => wordsOf(name).join('')));
    this.stems = patternOf([...STEMS, ...added.map(([first]) => first)].join('|'));
  }

  isExempt(name: string): boolean {
    return this.#exempt.size > 0 && this.#exempt.has(wordsOf(name).join(''));
  }

  ruleFor(name: string): NameRule | undefined {
    if (this.#rules.has(name)) return this.#rules.get(name);
    // Never treat a handle as a name, or redacting a second time would find more secrets than the first time.
    if (name.length > 200 || name.includes('REDACTED_')) return undefined;
    if (this.#rules.size >= MAX_REMEMBERED) this.#rules.clear();
    // Copy the name, because a substring would keep the whole body in memory.
    const copy = Buffer.from(name).toString();
    const decided = this.#decide(name);
    const rule = decided && { ...decided, name: copy };
    this.#rules.set(copy, rule);
    return rule;
  }

  #decide(name: string): NameRule | undefined {
    if (this.isExempt(name)) return undefined;
    const parts = wordsOf(name);
    const rule = builtInRule(parts);
    return this.#isAdded(parts) && (!rule?.syntax || rule.when)
      ? { kind: rule?.kind ?? 'secret', when: 'added' }
      : rule;
  }

  #isAdded(parts: string[]): boolean {
    if (this.#added.length === 0) return false;
    return parts.some((_, from) => parts.some((__, to) => this.#added.includes(parts.slice(from, to + 1).join(''))));
  }
}
