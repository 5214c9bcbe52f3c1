// Finds secrets in a page that have no secret name, such as a newly created token, a column of keys or a form's CSRF
// field.
import { claim } from '../find/claim.ts';
import { announcesSecret, asksToKeepSecret, MENTIONS_SECRET, mayBeToken } from '../find/in-sentences.ts';
import { looksGenerated } from '../generated.ts';
import { isMeaningless } from '../name-rules.ts';
import { wordsOf } from '../names.ts';
import type { Search } from '../search.ts';
import { isUuid } from '../values.ts';
import { Columns } from './columns.ts';
import { type Attribute, attributeOf, type PageVisitor, readPage, type Tag } from './tags.ts';

const MENTIONS_OTHER = /pwd|codes|hidden/i;
const NAMING_ATTRIBUTES = ['id', 'class', 'name', 'aria-label', 'data-label', 'data-testid', 'title'];
const COPIED_ATTRIBUTES = ['data-clipboard-text', 'data-copy', 'data-copy-text', 'data-copy-value'];
const NAMES_A_REVISION = /commit|sha\b|hash|revision|fingerprint/i;
const RECOVERY_CODES = /(?:recovery|backup|scratch) (?:codes|tokens|keys)/i;
const RECOVERY_CODE = /^(?=.*\d)[a-z\d]{4,16}(?:[ -][a-z\d]{4,8}){0,3}$/i;
/** These inline elements do not end a sentence. */
const INLINE = /^(?:a|abbr|b|bdi|code|em|i|kbd|mark|small|span|strong|tt|u)$/;
const LONG_WORD = /(?<=\s|&nbsp;)[\w+/=~-]{16,}(?:[.:|][\w+/=~-]+){0,8}/g;
const REMEMBERED_TEXT = 300;
/** A text with more words than this is a sentence, such as a commit message, and not a label. */
const LABEL_WORDS = 4;

class ShownSecrets implements PageVisitor {
  readonly #search: Search;
  readonly #columns = new Columns();
  /** `#before` is the visible text since the last value, and `#lastText` is the last piece of that text. */
  #before = '';
  #lastText = '';
  /** The visible text since the last element that is not inline. */
  #sentence = '';
  /** The tags that were opened since the last text, with the most recent last. */
  #tags: Tag[] = [];
  /** A possible secret that the text before it did not identify. The next text may still identify it. */
  #unexplained: Attribute | undefined;
  #isInPostForm = false;

  constructor(search: Search) {
    this.#search = search;
  }

  open(tag: Tag): void {
    this.#columns.open(tag);
    if (!INLINE.test(tag.name)) this.#sentence = '';
    this.#tags = [...this.#tags.slice(-2), tag];
    if (tag.name === 'form') this.#isInPostForm = /^post$/i.test(attributeOf(tag, 'method'));
    const isHidden = /^hidden$/i.test(attributeOf(tag, 'type'));
    if (isHidden && this.#isInPostForm) this.#readHiddenField(tag);
    const isShown = tag.name === 'input' && /^(?:text|)$/i.test(attributeOf(tag, 'type'));
    for (const name of isShown ? ['value'] : COPIED_ATTRIBUTES) {
      const attribute = tag.attributes.get(name);
      if (attribute && mayBeToken(attribute.value)) this.#readValue(attribute);
    }
  }

  close(name: string): void {
    this.#columns.close(name);
    if (!INLINE.test(name)) this.#sentence = '';
    this.#tags.pop();
    if (name === 'form') this.#isInPostForm = false;
  }

  text(from: number, to: number): void {
    const written = this.#search.text.slice(from, to);
    this.#readSentence(written, from);
    const value = written.trim();
    if (value === '') return;
    const start = from + written.indexOf(value);
    const place = { value, start, end: start + value.length };
    this.#columns.text(value);
    if (this.#unexplained && asksToKeepSecret(value.slice(0, REMEMBERED_TEXT))) this.#claim(this.#unexplained);
    this.#unexplained = undefined;
    if (RECOVERY_CODE.test(value) && value.length >= 8 && RECOVERY_CODES.test(this.#before)) this.#claim(place);
    else if (mayBeToken(value)) this.#readValue(place);
    else {
      const rule = this.#search.names.ruleFor(this.#columns.heading ?? '');
      if (rule?.kind === 'password' && !/\s|^[\d.:/-]*$/.test(value))
        claim(this.#search, { when: 'unlike data', ...rule }, { ...place, escapes: '&' });
      this.#lastText = value.slice(-REMEMBERED_TEXT);
      this.#before = `${this.#before} ${this.#lastText}`.slice(-REMEMBERED_TEXT);
    }
    this.#tags = [];
  }

  /** Finds a secret in a sentence whose earlier words are in other elements, such as a link. */
  #readSentence(written: string, from: number): void {
    const head = written.slice(0, REMEMBERED_TEXT);
    for (const { 0: value, index } of MENTIONS_SECRET.test(this.#sentence + head) ? head.matchAll(LONG_WORD) : []) {
      const isWhole = index + value.length < REMEMBERED_TEXT && !/^\w+=[^=]/.test(value);
      const before = (this.#sentence + head.slice(0, index)).replaceAll('&nbsp;', ' ');
      if (isWhole && mayBeToken(value) && announcesSecret(before, false))
        this.#claim({ value, start: from + index, end: from + index + value.length });
    }
    this.#sentence = (this.#sentence + written.slice(-REMEMBERED_TEXT)).slice(-REMEMBERED_TEXT);
  }

  /**
   * Claims a hidden field that is a CSRF token: a random value under a meaningless name, or a random name with the
   * value 1.
   */
  #readHiddenField(tag: Tag): void {
    const [name, value] = [tag.attributes.get('name'), tag.attributes.get('value')];
    if (!name || !value || this.#search.names.isExempt(name.value)) return;
    if (value.value === '1' && /^[\da-f]{32}$/.test(name.value)) this.#claim(name);
    else if (
      isMeaningless(name.value) &&
      value.value.length >= 10 &&
      looksGenerated(value.value) &&
      !isUuid(value.value)
    )
      this.#claim(value);
  }

  #readValue(place: Attribute): void {
    const { names } = this.#search;
    const heading = this.#columns.heading;
    const labels = this.#tags.flatMap((tag) => NAMING_ATTRIBUTES.flatMap((name) => attributeOf(tag, name).split(' ')));
    const isLinked = this.#tags.some((tag) => attributeOf(tag, 'href').includes(place.value));
    const isOther = isLinked || labels.some((label) => NAMES_A_REVISION.test(label) || names.isExempt(label));
    // Ignore the classes `token` and `key`, which syntax highlighters give to ordinary words.
    const isNamed = labels.some((label) => label !== 'token' && label !== 'key' && names.ruleFor(label));
    if (heading === undefined ? !isOther && (isNamed || this.#isAnnounced()) : names.ruleFor(heading) || isNamed)
      this.#claim(place);
    else if (!isOther) this.#unexplained = place;
    this.#before = '';
  }

  #isAnnounced(): boolean {
    if (this.#search.names.isExempt(this.#lastText)) return false;
    const isLabel = wordsOf(this.#lastText).length <= LABEL_WORDS || /(?::|\bis)$/.test(this.#lastText);
    // A secret word at the end of a long sentence is not a label for the value, so insert a word between them.
    return announcesSecret(isLabel ? this.#before : `${this.#before} then`, true);
  }

  #claim({ start, end }: Attribute): void {
    claim(this.#search, { kind: 'token', when: 'always' }, { start, end, escapes: '&' });
  }
}

export function findInPage(search: Search): void {
  const { text } = search;
  if (text.includes('</') && (MENTIONS_SECRET.test(text) || MENTIONS_OTHER.test(text)))
    readPage(text, new ShownSecrets(search));
}
