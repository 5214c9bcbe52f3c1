import { type LazyExoticComponent, lazy } from 'react';
import type { CodeDialog as Loaded } from './code-dialog.tsx';

export const CodeDialog: LazyExoticComponent<typeof Loaded> = lazy(async () => ({
  default: (await import('./code-dialog.tsx')).CodeDialog,
}));
