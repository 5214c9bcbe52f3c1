// Lets the user pick one element. It runs in the isolated world, and is injected only when the user presses Pick in the
// popup.
import type { PageMessage } from '../messages.ts';
import { truncate } from '../text.ts';

const STYLES = `display position z-index width height margin padding border overflow visibility opacity pointer-events
  color background-color font-family font-size font-weight line-height text-align transform`.split(/\s+/);
const SWALLOWED = ['pointerdown', 'mousedown', 'pointerup', 'mouseup'];
const CANCEL = 'harken-picker-cancel';

function selectorOf(element: Element): string {
  const names = ['id', 'data-testid'].flatMap((name) => {
    const value = element.getAttribute(name);
    if (!value) return [];
    return name === 'id' ? `#${CSS.escape(value)}` : `[${name}="${CSS.escape(value)}"]`;
  });
  const unique = names.find((name) => document.querySelectorAll(name).length === 1);
  const { parentElement: parent, localName } = element;
  if (unique || !parent || element === document.body) return unique ?? localName;
  const alike = [...parent.children].filter((sibling) => sibling.localName === localName);
  return `${selectorOf(parent)} > ${CSS.escape(localName)}${alike.length > 1 ? `:nth-of-type(${alike.indexOf(element) + 1})` : ''}`;
}

function messageFor(element: Element): PageMessage {
  const { x, y, width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  // Omit the `value` of text inputs. Frameworks copy typed text into that attribute, and any field might hold a secret.
  const attributes = [...element.attributes].filter(
    ({ name }) =>
      name !== 'value' || !element.matches('input:not([type=submit], [type=button], [type=radio], [type=checkbox])'),
  );
  const text = element instanceof HTMLElement ? element.innerText : (element.textContent ?? '');
  return {
    picked: {
      time: Date.now(),
      text: truncate(text.trim(), 4000),
      element: {
        url: truncate(location.href, 4000),
        selector: truncate(selectorOf(element), 4000),
        tag: element.localName,
        attributes: Object.fromEntries(
          attributes.slice(0, 20).map(({ name, value }) => [truncate(name, 100), truncate(value, 4000)]),
        ),
        box: {
          x: Math.round(x + scrollX),
          y: Math.round(y + scrollY),
          width: Math.round(width),
          height: Math.round(height),
        },
        styles: Object.fromEntries(STYLES.map((name) => [name, truncate(style.getPropertyValue(name), 200)])),
      },
    },
  };
}

// Cancel an earlier picker that may still be active.
dispatchEvent(new Event(CANCEL));

const picking = new AbortController();
const options = { capture: true, signal: picking.signal };
const outline = document.createElement('div');
outline.style.cssText =
  'all:initial;position:fixed;z-index:2147483647;pointer-events:none;outline:2px solid #3454c4;background:#3454c433';
document.documentElement.append(outline);
picking.signal.addEventListener('abort', () => outline.remove());

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function point({ target }: PointerEvent): void {
  if (!(target instanceof Element)) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  Object.assign(outline.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

function choose(event: MouseEvent): void {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  swallow(event);
  picking.abort();
  chrome.runtime.sendMessage(messageFor(event.target)).catch(() => undefined);
}

for (const type of SWALLOWED) addEventListener(type, swallow, options);
addEventListener('pointermove', point, options);
addEventListener('click', choose, options);
addEventListener('keydown', ({ key }) => key === 'Escape' && picking.abort(), options);
addEventListener(CANCEL, () => picking.abort(), options);
