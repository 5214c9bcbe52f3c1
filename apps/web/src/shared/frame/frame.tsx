import { type ProjectRow, signOut } from '@harken/contract';
import { type ReactNode, useEffect } from 'react';
import { useAction } from '../../data/hooks.ts';
import { defaultProject, ProjectContext, rememberProject, useMe } from '../../data/session.ts';
import { ErrorNotice } from '../../ui/states.tsx';
import { FileDrop } from '../uploads/file-drop.tsx';
import { UploadTray } from '../uploads/upload-tray.tsx';
import { TopBar } from './top-bar.tsx';

/** The layout around every signed-in page. On a page outside any project, the top bar links to the default project. */
export function Frame({ project, children }: { project?: ProjectRow; children: ReactNode }): ReactNode {
  const me = useMe();
  // Reload the page after signing out, so that none of the user's data stays in memory.
  const leave = useAction(signOut, () => location.assign(document.baseURI));
  const shown = project ?? defaultProject(me);
  useEffect(() => {
    if (project) rememberProject(project.id);
  }, [project]);
  return (
    <ProjectContext value={project}>
      <TopBar project={shown} onSignOut={() => leave.mutate({})} />
      <ErrorNotice error={leave.error} />
      <main className="main" key={project?.id}>
        {children}
      </main>
      <UploadTray project={shown?.id} />
      <FileDrop project={shown} />
    </ProjectContext>
  );
}
