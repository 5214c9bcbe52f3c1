// Says how a browser would treat an element, as far as that can be told without the page's style sheets.
import { attributeOf, type Tag } from '../../../secrets/page/tags.ts';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** These elements have no content and no end tag. */
export const VOID: ReadonlySet<string> = names('area base br col embed hr img input link meta param source track wbr');

/** These elements start on a new line, and so does whatever follows them. */
export const BLOCKS: ReadonlySet<string> = names(
  `address article aside blockquote br caption center dd details dialog div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table title tr ul`,
);

/** These elements are boxes within a line, so their text must not run into the text beside them. */
export const SPACED: ReadonlySet<string> = names('button img input label option select textarea');

const CELLS = names('td th');
const TERMS = names('dt dd');
const ENDED_BY = new Map([
  ['li', names('li')],
  ['dt', TERMS],
  ['dd', TERMS],
  ['td', CELLS],
  ['th', CELLS],
  ['tr', names('td th tr')],
  ['option', names('option')],
]);

/** Returns whether a start tag ends the innermost open element. HTML lets a page leave out such end tags. */
export function endsElement(started: string, open: string): boolean {
  if (open === 'p') return started !== 'br' && (BLOCKS.has(started) || CELLS.has(started));
  return ENDED_BY.get(started)?.has(open) ?? false;
}

const NEVER_SHOWN = names('script style template noscript iframe datalist');
const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
/** Sign-in pages often hold every possible error message, and hide them with a class of a common CSS framework. */
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|ng-hide)(?:\s|$)/;
/** A class such as `md:block` or `d-md-flex` shows the element again on a wider screen. */
const SHOWING_CLASS = /(?::|\bd-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)/;

export function isHidden(tag: Tag): boolean {
  // Some pages hide everything until a script has run, to prevent clickjacking or a flash of unstyled text.
  if (tag.name === 'html' || tag.name === 'body') return false;
  if (NEVER_SHOWN.has(tag.name) || tag.attributeNames.includes('hidden')) return true;
  if (tag.name === 'dialog' && !tag.attributeNames.includes('open')) return true;
  const classes = attributeOf(tag, 'class');
  return HIDING_STYLE.test(attributeOf(tag, 'style')) || (HIDING_CLASS.test(classes) && !SHOWING_CLASS.test(classes));
}

/** Returns the words that stand for an image or a form's field. What was entered in a field is never among them. */
export function captionOf(tag: Tag): string {
  if (tag.name === 'img') return attributeOf(tag, 'alt');
  if (tag.name !== 'input' && tag.name !== 'textarea') return '';
  const type = attributeOf(tag, 'type').toLowerCase();
  if (type === 'hidden') return '';
  if (/^(?:submit|button|reset)$/.test(type)) return attributeOf(tag, 'value');
  return attributeOf(tag, 'aria-label') || attributeOf(tag, 'placeholder');
}
