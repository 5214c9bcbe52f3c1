import { Link, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMe } from '../data/session.ts';
import { Frame } from '../shared/frame/frame.tsx';
import { SERVICE_PAGES } from '../shared/frame/pages.ts';
import { Empty } from '../ui/states.tsx';

export function ServiceLayout(): ReactNode {
  const { serviceAdmin } = useMe();
  return (
    <Frame>
      {serviceAdmin ? (
        <div className="page">
          <nav className="sub-nav" aria-label="Service">
            {SERVICE_PAGES.map(({ title, to }) => (
              <Link key={to} to={to} activeOptions={{ includeSearch: false }}>
                {title}
              </Link>
            ))}
          </nav>
          <Outlet />
        </div>
      ) : (
        <Empty title="This page is for the admins of the service" />
      )}
    </Frame>
  );
}
