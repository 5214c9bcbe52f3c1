import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useProject } from '../../data/session.ts';
import { SETTINGS_PAGES } from '../../shared/frame/pages.ts';
import { SettingsNav } from '../../shared/frame/section-nav.tsx';
import { Empty } from '../../ui/states.tsx';
import { useTitle } from '../../ui/title.ts';
import { RuleSettings } from '../analysis/findings/rule-settings.tsx';
import { LinkSettings } from '../analysis/link-templates/link-settings.tsx';
import { Invites } from '../identity/invites/invites.tsx';
import { Members } from '../identity/projects/members.tsx';
import { ProjectSettings } from '../identity/projects/project-settings.tsx';
import { SecretSettings } from '../identity/projects/secret-settings.tsx';
import { LimitSettings } from '../live/action-limits/limit-settings.tsx';
import { AuthoritySettings } from '../live/trusted-authorities/authority-settings.tsx';
import { NoiseSettings } from '../query/filters/noise-settings.tsx';
import { CheckSettings } from '../team/checks/check-settings.tsx';
import { WebhookSettings } from '../team/webhooks/webhook-settings.tsx';

function Sections({ subject, isAdmin }: { subject: string | undefined; isAdmin: boolean }): ReactNode {
  switch (subject) {
    case undefined:
      return <ProjectSettings />;
    case 'members':
      return (
        <>
          <Members />
          {isAdmin && <Invites />}
        </>
      );
    case 'security':
      return (
        <>
          <SecretSettings />
          {isAdmin && <LimitSettings />}
          <AuthoritySettings />
        </>
      );
    case 'analysis':
      return (
        <>
          <NoiseSettings />
          <RuleSettings />
          <LinkSettings />
        </>
      );
    case 'checks':
      return (
        <>
          <CheckSettings />
          {isAdmin && <WebhookSettings />}
        </>
      );
    default:
      return <Empty title="No such settings">Choose a subject above.</Empty>;
  }
}

export function SettingsPage(): ReactNode {
  const isAdmin = useProject().role === 'admin';
  const { subject } = useParams({ strict: false });
  const title = SETTINGS_PAGES.find((page) => page.subject === subject)?.title;
  useTitle(title ? `${title} settings` : 'Project settings');
  return (
    <div className="page narrow">
      <SettingsNav />
      <h1>Project settings</h1>
      {!isAdmin && <p className="muted">Only the project's admins can change its settings.</p>}
      <Sections subject={subject} isAdmin={isAdmin} />
    </div>
  );
}
