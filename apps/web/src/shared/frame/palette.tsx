import type { ProjectRow } from '@harken/contract';
import { useCombobox } from 'downshift';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Empty, ErrorNotice } from '../../ui/states.tsx';
import { type PaletteItem, usePaletteItems } from './palette-items.ts';

interface PaletteProps {
  readonly project: ProjectRow | undefined;
  readonly onHelp: () => void;
  readonly onClose: () => void;
}

const { InputBlur, InputClick, MenuMouseLeave } = useCombobox.stateChangeTypes;
/** These events are ignored so that the list stays open, with one item highlighted for Enter. */
const IGNORED: readonly unknown[] = [InputBlur, InputClick, MenuMouseLeave];

function Chooser({ project, onHelp, onClose, close }: PaletteProps & { close: () => void }): ReactNode {
  const [text, setText] = useState('');
  const { items: offers, error } = usePaletteItems(project, text.trim(), onHelp);
  const { getInputProps, getMenuProps, getItemProps, highlightedIndex } = useCombobox<PaletteItem>({
    items: offers,
    isOpen: true,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: (item) => item?.title ?? '',
    stateReducer: (state, { type, changes }) => (IGNORED.includes(type) ? state : changes),
    onSelectedItemChange({ selectedItem }) {
      // Close first to restore the focus, so that the command can then move the focus elsewhere.
      close();
      onClose();
      selectedItem?.run();
    },
  });
  const label = 'Type a command, a capture or a filter';
  return (
    <>
      <input
        {...getInputProps({
          'aria-label': label,
          placeholder: label,
          autoCapitalize: 'off',
          spellCheck: false,
          onChange: ({ currentTarget }) => setText(currentTarget.value),
          onKeyDown: ({ key }: KeyboardEvent) => key === 'Escape' && close(),
        })}
      />
      <ul {...getMenuProps({ 'aria-label': 'Commands' })}>
        {offers.map((item, index) => (
          <li
            key={`${index} ${item.title}`}
            data-group={offers[index - 1]?.group === item.group ? undefined : item.group}
            {...getItemProps({ item: item, index, 'aria-selected': index === highlightedIndex })}
          >
            <div>
              <span>{item.title}</span>
              {item.detail && <small>{item.detail}</small>}
              {item.key && <kbd>{item.key}</kbd>}
            </div>
          </li>
        ))}
      </ul>
      {offers.length === 0 && <Empty title="No command matches">Try fewer words.</Empty>}
      <ErrorNotice error={error} />
    </>
  );
}

export function Palette(props: PaletteProps): ReactNode {
  return (
    <Dialog title="Commands" className="palette" lightDismiss onClose={props.onClose}>
      {(close) => <Chooser {...props} close={close} />}
    </Dialog>
  );
}
