import { Content, List, Root, Trigger } from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';

interface TabsProps<Value extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly value: Value; readonly label: ReactNode }[];
  readonly value: Value;
  readonly onChange: (value: Value) => unknown;
  /** Content shown between the tabs and their panel. It keeps its state when the tab changes. */
  readonly toolbar?: ReactNode;
  readonly children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  toolbar,
  children,
}: TabsProps<Value>): ReactNode {
  const choose = (chosen: string): void => {
    const tab = tabs.find((each) => each.value === chosen);
    if (tab) onChange(tab.value);
  };
  return (
    <Root className="tabs" value={value} onValueChange={choose}>
      <List aria-label={label}>
        {tabs.map((tab) => (
          <Trigger key={tab.value} value={tab.value}>
            {tab.label}
          </Trigger>
        ))}
      </List>
      {toolbar}
      <Content key={value} value={value}>
        {children}
      </Content>
    </Root>
  );
}
