import type { ProjectRow } from '@harken/contract';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useId } from 'react';
import { useMe } from '../../data/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMedia } from '../../ui/media.ts';
import { Brand } from './card-page.tsx';
import { PROJECT_PAGES } from './pages.ts';
import { Shortcuts } from './shortcuts.tsx';

function ProjectChoice({ project }: { project: ProjectRow }): ReactNode {
  const me = useMe();
  const navigate = useNavigate();
  const open = (id: string): Promise<void> =>
    id ? navigate({ to: '/projects/$project', params: { project: id } }) : navigate({ to: '/new-project' });
  return (
    <select aria-label="Project" value={project.id} onChange={(event) => void open(event.target.value)}>
      {me.projects.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {me.serviceAdmin && <option value="">New project…</option>}
    </select>
  );
}

/** The top bar always has one row. On a narrow screen, its links move into a popover. */
export function TopBar({ project, onSignOut }: { project: ProjectRow | undefined; onSignOut: () => void }): ReactNode {
  const { email, serviceAdmin } = useMe();
  const links = useId();
  const isNarrow = useMedia('(width < 1280px)');
  return (
    <header className="bar">
      <Link to="/" aria-label="Harken">
        <Brand />
      </Link>
      {project && <ProjectChoice project={project} />}
      <div
        id={links}
        className="bar-links"
        popover={isNarrow ? 'auto' : undefined}
        onClick={({ currentTarget }) => isNarrow && currentTarget.togglePopover(false)}
      >
        {project && (
          <nav aria-label="Main">
            {PROJECT_PAGES.map(({ title, to }) => (
              <Link
                key={to}
                to={to}
                params={{ project: project.id }}
                activeOptions={{ exact: true, includeSearch: false }}
              >
                {title}
              </Link>
            ))}
          </nav>
        )}
        <nav aria-label="Account" className="push">
          {serviceAdmin && <Link to="/service/people">Service</Link>}
          <Link to="/account">{email}</Link>
          <button type="button" className="quiet" onClick={onSignOut}>
            Sign out
          </button>
        </nav>
      </div>
      <Shortcuts project={project} />
      <button type="button" className="quiet square bar-menu" aria-label="Menu" popoverTarget={links}>
        <Icon name="menu" />
      </button>
    </header>
  );
}
