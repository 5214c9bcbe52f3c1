import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SettingsNav } from '../../../shared/frame/settings-nav.tsx';
import { useProject } from '../../../data/session.ts';
import { useTitle } from '../../../ui/title.ts';
import { AuditTrail } from './audit-trail.tsx';

const ofProject = getRouteApi('/app/projects/$project/audit');
const ofService = getRouteApi('/app/service/audit');

export function ProjectAuditPage(): ReactNode {
  const navigate = ofProject.useNavigate();
  useTitle('Audit');
  return (
    <div className="page">
      <SettingsNav />
      <AuditTrail
        project={useProject().id}
        search={ofProject.useSearch()}
        onSearch={(search) => navigate({ search })}
      />
    </div>
  );
}

export function ServiceAuditPage(): ReactNode {
  const navigate = ofService.useNavigate();
  useTitle('Service audit');
  return <AuditTrail search={ofService.useSearch()} onSearch={(search) => navigate({ search })} />;
}
