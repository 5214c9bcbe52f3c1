import './ui/styles/index.css';
import { CallError } from '@harken/contract/client';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { router } from './app/router.ts';
import { queryClient } from './data/client.ts';
import { preventOpeningDroppedFiles } from './shared/uploads/file-drop.tsx';

preventOpeningDroppedFiles();

const root = document.getElementById('root');
if (root) {
  // A refused call is shown where it happened, and is no fault of the page.
  const onCaughtError = (error: unknown): void => {
    if (!(error instanceof CallError)) console.error(error);
  };
  createRoot(root, { onCaughtError }).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </StrictMode>,
  );
}
