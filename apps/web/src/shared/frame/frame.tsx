import { type ProjectRow, signOut } from '@harken/contract';
import { type ReactNode, useEffect } from 'react';
import { useAction } from '../../data/hooks.ts';
import { FileDrop } from '../uploads/file-drop.tsx';
import { UploadTray } from '../uploads/upload-tray.tsx';
import { Problem } from '../../ui/states.tsx';
import { Bar } from './top-bar.tsx';
import { ProjectContext, rememberProject, useMe, usualProject } from '../../data/session.ts';

/** What surrounds every signed-in page. A page outside any project leads back to the usual one. */
export function Frame({ project, children }: { project?: ProjectRow; children: ReactNode }): ReactNode {
  const me = useMe();
  // Loading the page afresh leaves nothing of this person's in memory.
  const leave = useAction(signOut, () => location.assign(document.baseURI));
  const shown = project ?? usualProject(me);
  useEffect(() => {
    if (project) rememberProject(project.id);
  }, [project]);
  return (
    <ProjectContext value={project}>
      <Bar project={shown} onSignOut={() => leave.mutate({})} />
      <Problem error={leave.error} />
      <main className="main" key={project?.id}>
        {children}
      </main>
      <UploadTray project={shown?.id} />
      <FileDrop project={shown} />
    </ProjectContext>
  );
}
