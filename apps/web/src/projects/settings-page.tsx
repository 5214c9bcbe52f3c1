import type { ReactNode } from 'react';
import { LimitSettings } from '../approvals/limit-settings.tsx';
import { CheckSettings } from '../checks/check-settings.tsx';
import { ConnectedClients } from '../connect/connected-clients.tsx';
import { NoiseSettings } from '../filter/noise-settings.tsx';
import { RuleSettings } from '../findings/rule-settings.tsx';
import { useProject } from '../shell/session.ts';
import { useTitle } from '../ui/title.ts';
import { Invites } from './invites.tsx';
import { Members } from './members.tsx';
import { SecretSettings } from './secret-settings.tsx';
import { SettingsNav } from './settings-nav.tsx';
import { WebhookSettings } from './webhook-settings.tsx';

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
      <CheckSettings />
      {role === 'admin' && <WebhookSettings />}
    </div>
  );
}
