/** Converts a dashboard link to one that opens the same request in Harken's VS Code extension. */
export function editorUrl(dashboardUrl: string): string {
  return `vscode://harken.harken/open?url=${encodeURIComponent(dashboardUrl)}`;
}
