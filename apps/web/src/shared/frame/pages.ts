// The pages that the section links and the command palette list.
import { type Role, roleAtLeast } from '@harken/contract';
import type { LinkProps } from '@tanstack/react-router';

export interface ProjectPage {
  readonly title: string;
  readonly to: Extract<LinkProps['to'], `/projects/$project${string}`>;
  /** The part of the settings that the page shows. */
  readonly subject?: string;
  /** The weakest role that can use the page. The default is viewer. */
  readonly role?: Role;
  /** Further words that find the page in the command palette. */
  readonly holds?: string;
}

export const PROJECT_PAGES: readonly ProjectPage[] = [
  { title: 'Captures', to: '/projects/$project' },
  { title: 'Problems', to: '/projects/$project/problems' },
  { title: 'Search', to: '/projects/$project/search' },
  { title: 'Compare', to: '/projects/$project/compare' },
  { title: 'Ask a customer', to: '/projects/$project/upload-links', role: 'member', holds: 'upload links' },
  { title: 'Connect an agent', to: '/projects/$project/agent', holds: 'MCP, connected clients' },
];

export const LIVE_PAGES: readonly ProjectPage[] = [
  { title: 'Record', to: '/projects/$project/record' },
  { title: 'Browser', to: '/projects/$project/browser' },
  { title: 'Mocks', to: '/projects/$project/mocks' },
  { title: 'Approvals', to: '/projects/$project/approvals', role: 'member' },
];

const BY_SUBJECT = '/projects/$project/settings/$subject';

export const SETTINGS_PAGES: readonly ProjectPage[] = [
  { title: 'General', to: '/projects/$project/settings', holds: 'rename, leave or delete the project' },
  { title: 'Members', to: BY_SUBJECT, subject: 'members', holds: 'roles, invites' },
  { title: 'Tokens', to: '/projects/$project/tokens', holds: 'service accounts' },
  {
    title: 'Security',
    to: BY_SUBJECT,
    subject: 'security',
    holds: 'secrets, replays, breakpoints, trusted certificates',
  },
  { title: 'Analysis', to: BY_SUBJECT, subject: 'analysis', holds: 'noise filters, muted rules, links to logs' },
  { title: 'Checks', to: BY_SUBJECT, subject: 'checks', holds: 'baselines, webhook' },
  { title: 'Storage', to: '/projects/$project/storage', role: 'admin', holds: 'retention' },
  { title: 'Audit', to: '/projects/$project/audit', role: 'admin' },
];

export const SERVICE_PAGES = [
  { title: 'People', to: '/service/people' },
  { title: 'Quotas', to: '/service/quotas' },
  { title: 'Service audit', to: '/service/audit' },
] as const;

export function pagesFor(role: Role, pages: readonly ProjectPage[]): ProjectPage[] {
  return pages.filter((page) => roleAtLeast(role, page.role ?? 'viewer'));
}
