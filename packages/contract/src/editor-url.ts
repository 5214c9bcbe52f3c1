/** The link that opens a dashboard link's request in VS Code, through Harken's extension. */
export function editorUrl(dashboardUrl: string): string {
  return `vscode://harken.harken/open?url=${encodeURIComponent(dashboardUrl)}`;
}
