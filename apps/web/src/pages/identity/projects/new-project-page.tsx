import { createProject, getMe } from '@harken/contract';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { Frame } from '../../../shared/frame/frame.tsx';
import { Field, Form } from '../../../ui/form.tsx';
import { useTitle } from '../../../ui/title.ts';

export function NewProjectPage(): ReactNode {
  const navigate = useNavigate();
  const action = useAction(createProject, async ({ id }) => {
    await refresh(getMe);
    await navigate({ to: '/projects/$project', params: { project: id } });
  });
  useTitle('New project');
  return (
    <Frame>
      <div className="page slim">
        <h1>New project</h1>
        <p className="muted">A project has its own captures, people and tokens. You will be its admin.</p>
        <Form action={action} submit="Make the project" onSubmit={({ text }) => action.mutate({ name: text('name') })}>
          <Field label="Name" name="name" maxLength={60} required autoFocus />
        </Form>
      </div>
    </Frame>
  );
}
