// Defines how each tree node is displayed. Tooltips are plain strings, which VS Code never renders as Markdown.

import { basename } from 'node:path';
import { counted } from '@harken/analyzer/plural';
import { TreeItemCollapsibleState as State, ThemeColor, ThemeIcon, type TreeItem } from 'vscode';
import { sanitize } from '../text.ts';
import type { CaptureNode, FindingNode, Node, RequestNode } from './nodes.ts';

const icon = (name: string, color?: string): ThemeIcon =>
  new ThemeIcon(name, color ? new ThemeColor(color) : undefined);
const ERROR = 'problemsErrorIcon.foreground';
const SEVERITY_COLORS = {
  error: ERROR,
  warning: 'problemsWarningIcon.foreground',
  info: 'problemsInfoIcon.foreground',
};

const paragraphs = (...texts: (string | false | undefined)[]): string =>
  texts.flatMap((text) => (text ? [sanitize(text)] : [])).join('\n\n');

function captureItem({ id, capture }: CaptureNode): TreeItem {
  const { name, state, entryCount, failedCount, createdAt, createdBy, branch, partial } = capture;
  const totals =
    counted(entryCount, 'request') + (failedCount > 0 ? `, ${failedCount.toLocaleString('en')} failed` : '');
  const added = `Added ${new Date(createdAt).toLocaleString()}${createdBy ? ` by ${createdBy}` : ''}`;
  return {
    id,
    label: sanitize(name),
    description: state === 'open' ? `recording, ${totals}` : totals,
    tooltip: paragraphs(
      name,
      totals,
      added,
      branch && `Branch ${branch}`,
      partial && 'Part of this capture is missing.',
    ),
    iconPath: state === 'open' ? icon('record', ERROR) : icon('pulse'),
    collapsibleState: State.Collapsed,
    contextValue: 'capture',
  };
}

function findingItem({ id, finding }: FindingNode): TreeItem {
  const { title, severity, confidence, rule, explanation, fix, facts = [], entries } = finding;
  return {
    id,
    label: sanitize(title),
    description: rule,
    tooltip: paragraphs(
      title,
      explanation,
      `Fix: ${fix}`,
      ...facts.map((fact) => `• ${fact}`),
      `${severity}, ${confidence} confidence`,
    ),
    iconPath: icon(severity, SEVERITY_COLORS[severity]),
    collapsibleState: entries.length > 0 ? State.Collapsed : State.None,
  };
}

function requestItem(node: RequestNode): TreeItem {
  const { index, method, url, host, status, error, failed, pending } = node.request;
  const outcome = pending ? 'pending' : String(status || 'failed');
  return {
    id: node.id,
    label: sanitize(`${outcome} ${method} ${url.replace(/^\w+:\/\/[^/]*(?=\/)/, '')}`, 200),
    description: sanitize(`#${index} ${host}`),
    tooltip: paragraphs(`${method} ${url}`, error),
    iconPath: icon('arrow-swap', failed ? ERROR : undefined),
    contextValue: 'request',
    command: { command: 'harken.openCapture', title: 'Open the request', arguments: [node] },
  };
}

export function treeItem(node: Node): TreeItem {
  switch (node.kind) {
    case 'capture':
      return captureItem(node);
    case 'finding':
      return findingItem(node);
    case 'request':
      return requestItem(node);
    case 'folder':
      return {
        id: node.source,
        label: basename(node.source),
        tooltip: node.source,
        iconPath: icon('root-folder'),
        collapsibleState: State.Collapsed,
      };
    case 'older':
      return {
        label: 'Show older captures',
        description: `${node.count.toLocaleString('en')} more`,
        iconPath: icon('ellipsis'),
        command: { command: 'harken.showOlder', title: 'Show older captures', arguments: [node.source] },
      };
    case 'note':
      return { label: node.text };
    case 'problem':
      return {
        label: node.text,
        tooltip: node.text,
        iconPath: icon('refresh'),
        command: { command: 'harken.refresh', title: 'Try again' },
      };
  }
}
