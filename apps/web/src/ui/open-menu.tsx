import { CheckboxItem, Content, Item, ItemIndicator, Portal, Root, Trigger } from '@radix-ui/react-dropdown-menu';
import { type ComponentProps, type ReactNode, useRef } from 'react';

export interface MenuItem {
  readonly title: string;
  readonly className?: string;
  /** If this is set, the item is a checkbox, and choosing it leaves the menu open. */
  readonly checked?: boolean;
  readonly run: () => unknown;
}

export interface MenuProps {
  readonly button: ComponentProps<'button'>;
  readonly items: readonly MenuItem[];
}

export function OpenMenu({ button, items }: MenuProps): ReactNode {
  const chosen = useRef<MenuItem>(undefined);
  // Run the item after the focus has returned to the menu button, so that a dialog that it opens restores the focus
  // there.
  const runChosenItem = (): void => {
    chosen.current?.run();
    chosen.current = undefined;
  };
  return (
    // A modal menu would inject a `<style>` element, which the Content-Security-Policy blocks.
    <Root modal={false} defaultOpen>
      <Trigger {...button} />
      <Portal>
        <Content
          className="dropdown menu"
          align="end"
          sideOffset={2}
          collisionPadding={8}
          onCloseAutoFocus={runChosenItem}
        >
          {items.map((item) =>
            item.checked === undefined ? (
              <Item
                key={item.title}
                className={item.className}
                onSelect={() => {
                  chosen.current = item;
                }}
              >
                {item.title}
              </Item>
            ) : (
              <CheckboxItem
                key={item.title}
                checked={item.checked}
                onCheckedChange={item.run}
                onSelect={(event) => event.preventDefault()}
              >
                <ItemIndicator aria-hidden>✓</ItemIndicator>
                {item.title}
              </CheckboxItem>
            ),
          )}
        </Content>
      </Portal>
    </Root>
  );
}
