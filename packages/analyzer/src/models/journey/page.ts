// Reads from an HTML page what a person would see, and the few parts of its markup that explain failures.
import { Parser } from 'htmlparser2';
import { clip } from '../../base/clip.ts';

const MAX_TEXT = 1500;
const MAX_LINKS = 40;
/** The parser slows down on deep nesting, and no real page has this much. */
const MAX_DEPTH = 300;
const UNSEEN = /^(?:script|style|noscript|template|svg|nav|footer|select|textarea|dialog)$/;
const CONDITIONAL = ['ng-if', 'ng-show', 'v-if', 'v-show', 'x-show', 'x-cloak'];
const INLINE = /^(?:a|b|i|em|strong|span|code|small|u)$/;
const HIDDEN_CLASS = /(?:^|\s)(?:[\w]+-)?(?:hidden|hide|hide-if-js|d-none|modal|sr-only|no-?js|noscript)(?:\s|$)/i;
const ERROR_CLASS =
  /(?:^|[\s_-])(?:error(?:s|note|list|box|msg|message)?|danger|negative|invalid-feedback)(?:\s|$|[_-](?:message|msg|box|text))/i;
const NOTICE_CLASS = /^(?!.*success).*(?:^|\s)(?:alert|flash(?:es)?)(?:\s|$)/;
/** Matches a script's call that shows a message, such as `showError("Could not save")`. */
const SHOWS_MESSAGE = /(?<!console\.)(?:alert|error|message|toast|notify)\w{0,12}\(\s*(["'])([^"'\n]{8,240})\1/gi;
const ERROR_WORDS =
  /\b(?:error|fail(?:ed|ure)|invalid|incorrect|wrong|denied|locked|expired|unable|cannot|could not)\b/i;
const SUCCESS_WORDS = /(?<!not |n't )\bsuccess/i;
const SCRIPT_TYPE = /^$|^module$|(?:java|ecma)script/i;

export interface Page {
  readonly title: string;
  readonly heading: string;
  /** The start of the visible text. */
  readonly text: string;
  /** The visible text from the first heading on, which skips most menus. */
  readonly mainText: string;
  /** True if the page has little text, as an error page does. */
  readonly isShort: boolean;
  /** The first visible alert or error message. */
  readonly alert: string;
  readonly isAlertAnError: boolean;
  /** An error message that an inline script passes to a function. The script may or may not reach that call. */
  readonly scriptMessage: string;
  /** The words to quote if this is an error page. */
  readonly errorText: string;
  readonly passwordFields: readonly string[];
  /** The first URLs of scripts, styles and pictures, and those of links and forms, as they are written. */
  readonly assets: readonly string[];
  readonly links: readonly string[];
  readonly formActions: readonly string[];
  readonly base?: string;
  /** The charset that a `<meta>` element names, in lower case. */
  readonly charset?: string;
  /** The Content-Security-Policy of a `<meta>` element. */
  readonly policy?: string;
  readonly inline: InlineCode;
}

/** Counts the code that is written into a page. Elements with a nonce are counted apart. */
export interface InlineCode {
  scripts: number;
  scriptsWithNonce: number;
  styles: number;
  handlers: number;
}

type Attributes = Record<string, string>;

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

function isHidden(name: string, { hidden, style = '', class: classes = '', ...rest }: Attributes): boolean {
  return (
    UNSEEN.test(name) ||
    // A script decides whether such an element is shown, and it usually is not.
    CONDITIONAL.some((attribute) => attribute in rest) ||
    (name !== 'html' &&
      name !== 'body' &&
      (hidden !== undefined ||
        rest['aria-hidden'] === 'true' ||
        /display:\s*none/i.test(style) ||
        HIDDEN_CLASS.test(classes)))
  );
}

/** Collects the text of one element, from its opening tag at `depth` to its closing tag. */
interface Collector {
  text: string;
  depth?: number;
}

class PageReader {
  readonly title: Collector = { text: '' };
  readonly heading: Collector = { text: '' };
  readonly alert: Collector & { isMarked?: boolean } = { text: '' };
  readonly lists = {
    passwordFields: [] as string[],
    assets: [] as string[],
    links: [] as string[],
    formActions: [] as string[],
  };
  readonly inline: InlineCode = { scripts: 0, scriptsWithNonce: 0, styles: 0, handlers: 0 };
  text = '';
  mainText: string | undefined;
  length = 0;
  base: string | undefined;
  policy: string | undefined;
  charset: string | undefined;
  depth = 0;
  #hiddenFrom: number | undefined;
  /** The depth of a `<noscript>` or `<template>`, whose code does not run. */
  #inertFrom: number | undefined;
  /** The counter to raise if the open element turns out to have code in it. */
  #openCode: keyof InlineCode | undefined;
  /** Bootstrap's `invalid-feedback` is hidden until a field or form is marked as invalid. */
  #showsFeedback = false;

  open(name: string, attributes: Attributes): void {
    this.depth += 1;
    if (name === 'noscript' || name === 'template') this.#inertFrom ??= this.depth;
    this.#readMarkup(name, attributes);
    const classes = attributes.class ?? '';
    this.#showsFeedback ||= /is-invalid|was-validated/.test(classes);
    const isUnusedFeedback =
      !this.#showsFeedback && classes.includes('invalid-feedback') && !classes.includes('d-block');
    if (this.#hiddenFrom === undefined && (isUnusedFeedback || isHidden(name, attributes)))
      this.#hiddenFrom = this.depth;
    if (this.#hiddenFrom !== undefined) return;
    if (!INLINE.test(name)) this.write(' ');
    if (name === 'title') this.#start(this.title);
    if ((name === 'h1' || name === 'h2') && this.#start(this.heading)) this.mainText = '';
    const isMarked = ERROR_CLASS.test(`${classes} ${attributes.id ?? ''}`);
    const isNotice = attributes.role === 'alert' || NOTICE_CLASS.test(classes);
    const canBeAlert = /^(?:div|p|ul|li|span|section|output)$/.test(name);
    // An error message replaces an earlier alert that was only a notice.
    if (isMarked && canBeAlert && !this.alert.isMarked && this.alert.depth === undefined) this.alert.text = '';
    if (canBeAlert && (isMarked || isNotice) && this.#start(this.alert)) this.alert.isMarked = isMarked;
  }

  close(name: string): void {
    this.#openCode = undefined;
    if (!INLINE.test(name)) this.write(' ');
    // A red asterisk or a negative amount is no message.
    if (this.alert.depth === this.depth && !/\p{L}{2}/u.test(this.alert.text))
      Object.assign(this.alert, { text: '', isMarked: false });
    if (this.#inertFrom === this.depth) this.#inertFrom = undefined;
    for (const collector of [this.title, this.heading, this.alert])
      if (collector.depth === this.depth) collector.depth = undefined;
    if (this.#hiddenFrom === this.depth) this.#hiddenFrom = undefined;
    this.depth -= 1;
  }

  write(written: string): void {
    if (this.#openCode && written.trim() !== '') {
      if (this.#inertFrom === undefined) this.inline[this.#openCode] += 1;
      this.#openCode = undefined;
    }
    if (this.#hiddenFrom !== undefined) return;
    const text = written.slice(0, 2 * MAX_TEXT).replace(/\s+/g, ' ');
    const append = (start: string): string =>
      start.length > MAX_TEXT || (text === ' ' && start.endsWith(' ')) ? start : start + text;
    for (const collector of [this.title, this.heading, this.alert])
      if (collector.depth !== undefined) collector.text = append(collector.text);
    if (this.title.depth !== undefined) return;
    this.length += text.trim().length;
    this.text = append(this.text);
    if (this.mainText !== undefined) this.mainText = append(this.mainText);
  }

  #start(collector: Collector): boolean {
    if (collector.depth !== undefined || collector.text.trim() !== '') return false;
    collector.depth = this.depth;
    return true;
  }

  #readMarkup(name: string, attributes: Attributes): void {
    const { src, href, type = '', nonce } = attributes;
    const list = (kind: keyof PageReader['lists'], value: string | undefined): void => {
      const values = this.lists[kind];
      if (value !== undefined && values.length < MAX_LINKS && !/^(?:#|data:|javascript:)/.test(value))
        values.push(clip(value, 150));
    };
    if (name === 'script' && src === undefined && SCRIPT_TYPE.test(type) && !('nomodule' in attributes))
      this.#openCode = nonce === undefined ? 'scripts' : 'scriptsWithNonce';
    else if (name === 'script' || name === 'img') list('assets', src);
    else if (name === 'link' && /stylesheet|modulepreload/i.test(attributes.rel ?? '')) list('assets', href);
    else if (name === 'style' && nonce === undefined) this.#openCode = 'styles';
    else if (name === 'a') list('links', href);
    else if (name === 'form') list('formActions', attributes.action);
    else if (name === 'base') this.base ??= href && clip(href, 150);
    else if (name === 'input' && type.toLowerCase() === 'password') list('passwordFields', attributes.name ?? '');
    else if (name === 'meta' && /^content-security-policy$/i.test(attributes['http-equiv'] ?? ''))
      this.policy ??= attributes.content?.slice(0, 4000);
    if (name === 'meta')
      this.charset ??= (attributes.charset ?? /charset=([\w-]+)/i.exec(attributes.content ?? '')?.[1])
        ?.slice(0, 30)
        .toLowerCase();
    if ('onclick' in attributes || 'onsubmit' in attributes || 'onchange' in attributes) this.inline.handlers += 1;
  }
}

export function readPage(html: string): Page {
  const reader = new PageReader();
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      reader.open(name, attributes);
      if (reader.depth > MAX_DEPTH) parser.pause();
    },
    onclosetag: (name) => reader.close(name),
    ontext: (text) => reader.write(text),
  });
  parser.end(html);
  const [title = '', heading = '', alert = ''] = [reader.title, reader.heading, reader.alert].map(({ text }) =>
    clip(squeezed(text), 240),
  );
  const text = clip(squeezed(reader.text), MAX_TEXT);
  const mainText = clip(squeezed(reader.mainText ?? reader.text), 600);
  const isAlertAnError =
    alert !== '' && (ERROR_WORDS.test(alert) || (reader.alert.isMarked === true && !SUCCESS_WORDS.test(alert)));
  // Copy the strings, because a substring would keep the whole page in memory.
  return structuredClone({
    ...reader.lists,
    title,
    heading,
    text,
    mainText,
    isShort: reader.length < 1000,
    alert,
    isAlertAnError,
    scriptMessage:
      Array.from(html.matchAll(SHOWS_MESSAGE), ([, , message = '']) => message).find((message) =>
        ERROR_WORDS.test(message),
      ) ?? '',
    errorText: clip((isAlertAnError ? alert : reader.length < 300 ? text : mainText) || title, 240),
    base: reader.base,
    policy: reader.policy,
    charset: reader.charset,
    inline: reader.inline,
  });
}
