/** A project's pages, as the bar and the command palette list them. */
export const PROJECT_PAGES = [
  { title: 'Captures', to: '/projects/$project' },
  { title: 'Search', to: '/projects/$project/search' },
  { title: 'Compare', to: '/projects/$project/compare' },
  { title: 'Record', to: '/projects/$project/record' },
  { title: 'Browser', to: '/projects/$project/browser' },
  { title: 'Mocks', to: '/projects/$project/mocks' },
  { title: 'Approvals', to: '/projects/$project/approvals' },
  { title: 'Tokens', to: '/projects/$project/tokens' },
  { title: 'Settings', to: '/projects/$project/settings' },
] as const;

/** Beside the settings, for a project's admins. */
export const PROJECT_ADMIN_PAGES = [
  { title: 'Storage', to: '/projects/$project/storage' },
  { title: 'Audit', to: '/projects/$project/audit' },
] as const;

export const SERVICE_PAGES = [
  { title: 'People', to: '/service/people' },
  { title: 'Quotas', to: '/service/quotas' },
  { title: 'Service audit', to: '/service/audit' },
] as const;
