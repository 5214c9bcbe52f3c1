import type { ReactNode } from 'react';
import { Menu } from '../../ui/menu.tsx';
import type { Layout } from './layout.ts';

export function ColumnMenu({ layout }: { layout: Layout }): ReactNode {
  const columns = layout.offered
    .filter(({ id }) => id !== 'url')
    .map((column) => ({
      title: column.id === 'index' ? 'Index' : column.title,
      checked: layout.chosen.includes(column),
      run: () => layout.toggle(column.id),
    }));
  return (
    <Menu
      button={{ className: 'quiet optional', children: 'Columns' }}
      items={[...columns, { title: 'Reset columns', run: layout.reset }]}
    />
  );
}
