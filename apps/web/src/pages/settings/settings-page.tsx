import type { ReactNode } from 'react';
import { useProject } from '../../data/session.ts';
import { SettingsNav } from '../../shared/frame/settings-nav.tsx';
import { useTitle } from '../../ui/title.ts';
import { RuleSettings } from '../analysis/findings/rule-settings.tsx';
import { LinkSettings } from '../analysis/link-templates/link-settings.tsx';
import { Invites } from '../identity/invites/invites.tsx';
import { ConnectedClients } from '../identity/oauth/connected-clients.tsx';
import { Members } from '../identity/projects/members.tsx';
import { SecretSettings } from '../identity/projects/secret-settings.tsx';
import { LimitSettings } from '../live/action-limits/limit-settings.tsx';
import { NoiseSettings } from '../query/filters/noise-settings.tsx';
import { CheckSettings } from '../team/checks/check-settings.tsx';
import { WebhookSettings } from '../team/webhooks/webhook-settings.tsx';

export function SettingsPage(): ReactNode {
  const { role } = useProject();
  useTitle('Project settings');
  return (
    <div className="page narrow">
      <SettingsNav />
      <h1>Project settings</h1>
      {role !== 'admin' && (
        <p className="muted">Only the project's admins can change these, apart from your own connected clients.</p>
      )}
      <Members />
      {role === 'admin' && <Invites />}
      <ConnectedClients />
      <SecretSettings />
      {role === 'admin' && <LimitSettings />}
      <NoiseSettings />
      <RuleSettings />
      <LinkSettings />
      <CheckSettings />
      {role === 'admin' && <WebhookSettings />}
    </div>
  );
}
