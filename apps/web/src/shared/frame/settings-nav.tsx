import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useProject } from '../../data/session.ts';
import { PROJECT_ADMIN_PAGES } from './pages.ts';

const PAGES = [{ title: 'General', to: '/projects/$project/settings' }, ...PROJECT_ADMIN_PAGES] as const;

export function SettingsNav(): ReactNode {
  const { id, role } = useProject();
  if (role !== 'admin') return null;
  return (
    <nav className="sub-nav" aria-label="Settings">
      {PAGES.map(({ title, to }) => (
        <Link key={to} to={to} params={{ project: id }} activeOptions={{ includeSearch: false }}>
          {title}
        </Link>
      ))}
    </nav>
  );
}
