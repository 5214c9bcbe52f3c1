/** A project's pages, as the bar and the command palette list them. */
export const PROJECT_PAGES = [
  { title: 'Captures', to: '/projects/$project' },
  { title: 'Search', to: '/projects/$project/search' },
  { title: 'Compare', to: '/projects/$project/compare' },
  { title: 'Record', to: '/projects/$project/record' },
  { title: 'Approvals', to: '/projects/$project/approvals' },
  { title: 'Tokens', to: '/projects/$project/tokens' },
  { title: 'Settings', to: '/projects/$project/settings' },
] as const;
