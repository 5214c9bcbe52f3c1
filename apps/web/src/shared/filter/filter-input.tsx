import { slotAt } from '@harken/analyzer/filter/typing';
import { useCombobox } from 'downshift';
import { type KeyboardEvent, type ReactNode, type RefObject, useId, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type SyntaxProblem, useParsedFilter } from './parsed-filter.ts';
import { type Suggestion, useSuggestions } from './suggestions.ts';

interface FilterInputProps {
  readonly label: string;
  readonly text: string;
  readonly onText: (text: string) => void;
  /** The capture whose values are suggested after a key, or `*` for the whole project. */
  readonly capture: string;
  /** Extra text to show after the description of what the filter matches. */
  readonly remark?: string;
  readonly onCompleting?: (isCompleting: boolean) => void;
  readonly placeholder?: string;
  readonly autoFocus?: boolean;
  readonly inputRef?: RefObject<HTMLInputElement | null>;
}

/**
 * Underlines a syntax error. An input cannot style part of its text, so a copy of the text lies behind it and scrolls
 * with it.
 */
function Underline({ text, fault, shift }: { text: string; fault: SyntaxProblem; shift: number }): ReactNode {
  return (
    <div className="filter-copy" aria-hidden>
      <span style={{ marginLeft: -shift }}>
        {text.slice(0, fault.from)}
        <mark>{text.slice(fault.from, fault.to) || ' '}</mark>
      </span>
    </div>
  );
}

/** A filter input that completes keys and values, underlines syntax errors, and describes what the filter matches. */
export function FilterInput({
  label,
  text,
  onText,
  capture,
  remark,
  inputRef,
  onCompleting,
  ...rest
}: FilterInputProps): ReactNode {
  const ownRef = useRef<HTMLInputElement>(null);
  const input = inputRef ?? ownRef;
  const wordsId = useId();
  // The caret position is undefined while the input does not have the focus.
  const [caret, setCaret] = useState<number>();
  const [shift, setShift] = useState(0);
  const [isSuggesting, setSuggesting] = useState(false);
  const slot = isSuggesting && caret !== undefined ? slotAt(text, caret) : undefined;
  const items = useSuggestions(slot, capture);
  const isOpen = items.length > 0;
  const isCompleting = isOpen && slot !== undefined && (slot.typed !== '' || slot.key !== undefined);
  useLayoutEffect(() => onCompleting?.(isCompleting), [isCompleting, onCompleting]);
  const parsed = useParsedFilter(text, caret !== undefined);
  // Do not report an error for a value that the user is still choosing.
  const isUnfinished = slot?.key && (isOpen || slot.typed === '') && parsed.fault?.from === slot.from;
  const fault = isUnfinished ? undefined : parsed.fault;
  const words =
    parsed.description && text.trim()
      ? `${parsed.description}. ${remark ?? ''}`.trim()
      : slot?.key?.matches.replaceAll('`', '');

  function accept({ text: chosen }: Suggestion): void {
    if (!slot) return;
    const head = text.slice(0, slot.from) + chosen;
    const tail = text.slice(slot.to);
    flushSync(() => {
      onText(/^[\s)]/.test(tail) ? head.trimEnd() + tail : head + tail);
      setCaret(head.length);
      setSuggesting(chosen.endsWith(':'));
    });
    input.current?.setSelectionRange(head.length, head.length);
  }

  const { getInputProps, getMenuProps, getItemProps, highlightedIndex, setHighlightedIndex } = useCombobox({
    items,
    isOpen,
    inputValue: text,
    selectedItem: null,
    itemToString: (item) => item?.text ?? '',
  });
  const offered = items.map((item) => item.text).join();
  useLayoutEffect(() => setHighlightedIndex(-1), [offered, setHighlightedIndex]);

  /** Lets Downshift handle only the up and down arrows. Other keys keep their usual behaviour in a text input. */
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key } = event;
    if (key === 'ArrowDown') setSuggesting(true);
    if (isOpen && (key === 'ArrowDown' || key === 'ArrowUp')) return;
    Object.assign(event.nativeEvent, { preventDownshiftDefault: true });
    if (event.nativeEvent.isComposing) return;
    const completes = key === 'Tab' && !event.shiftKey;
    const chosen = items[highlightedIndex] ?? (completes && (slot?.typed || slot?.key) ? items[0] : undefined);
    if (chosen && (completes || key === 'Enter')) {
      event.preventDefault();
      accept(chosen);
    } else if (key === 'Enter' || key === 'Escape') {
      setSuggesting(false);
      if (key === 'Escape') event.preventDefault();
      if (key === 'Escape' && !isOpen) event.currentTarget.blur();
    }
  }

  return (
    <div className="filter">
      <div className="filter-field">
        {fault && <Underline text={text} fault={fault} shift={shift} />}
        <input
          {...getInputProps({
            ...rest,
            ref: input,
            'aria-label': label,
            'aria-labelledby': undefined,
            'aria-describedby': wordsId,
            'aria-invalid': fault !== undefined,
            autoCapitalize: 'off',
            spellCheck: false,
            enterKeyHint: 'search',
            maxLength: 2000,
            onKeyDown,
            onClick: () => setSuggesting(text === ''),
            onFocus: ({ currentTarget }) => setCaret(currentTarget.selectionStart ?? 0),
            onSelect: ({ currentTarget }) => setCaret(currentTarget.selectionStart ?? 0),
            onScroll: ({ currentTarget }) => setShift(currentTarget.scrollLeft),
            onBlur: () => setCaret(undefined),
          })}
          onChange={({ target }) => {
            const at = target.selectionStart ?? 0;
            onText(target.value);
            setCaret(at);
            setSuggesting(/\S/.test(target.value.charAt(at - 1)));
          }}
        />
        <ul
          {...getMenuProps({ 'aria-label': 'Suggestions', 'aria-labelledby': undefined })}
          className="suggestions"
          hidden={!isOpen}
        >
          {items.map((item, index) => (
            <li
              key={item.text}
              {...getItemProps({
                item,
                index,
                onMouseDown: (event) => event.preventDefault(),
                onClick: () => accept(item),
              })}
              aria-selected={index === highlightedIndex}
            >
              <span className="mono">{item.text}</span>
              <small>{item.hint}</small>
            </li>
          ))}
        </ul>
      </div>
      <p id={wordsId} className={fault ? 'filter-words bad' : 'filter-words'} aria-live="polite">
        {fault?.advice ?? words}
      </p>
    </div>
  );
}
