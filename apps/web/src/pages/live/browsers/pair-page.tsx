import { BROWSER_NAMES, listBrowsers, pairBrowser, pairingCode } from '@harken/contract';
import { useNavigate, useParams } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { defaultProject, useMe } from '../../../data/session.ts';
import { CardPage } from '../../../shared/frame/card-page.tsx';
import { Form, Select } from '../../../ui/form.tsx';

function Approval(): ReactNode {
  const { browser, key } = useParams({ from: '/app/pair/$browser/$key' });
  const me = useMe();
  const projects = me.projects.filter(({ role }) => role !== 'viewer');
  const [project, setProject] = useState(() => defaultProject({ ...me, projects })?.id);
  const navigate = useNavigate();
  const pair = useAction(pairBrowser, async () => {
    await refresh(listBrowsers);
    await navigate({ to: '/projects/$project/browser', params: { project: project ?? '' }, replace: true });
  });
  const name = BROWSER_NAMES.find((known) => known === browser);
  if (!name || !/^[\da-f]{64}$/.test(key)) return <p>This link is incomplete. Press Pair in the extension again.</p>;
  if (!project) return <p>You need the member role in a project to pair a browser. Ask a project admin.</p>;
  return (
    <Form action={pair} submit="Approve" onSubmit={() => pair.mutate({ project, name, key })}>
      <p>
        The extension in {name} is asking to act as {me.email}. It can record the tabs that you connect, and show them
        to your agents. It cannot read any data in Harken.
      </p>
      <p>
        Approve only if you have just pressed Pair yourself, and its popup shows{' '}
        <strong className="mono">{pairingCode(key)}</strong>.
      </p>
      <Select label="Project" value={project} onChange={({ target }) => setProject(target.value)}>
        {projects.map(({ id, name: title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Select>
    </Form>
  );
}

export function PairPage(): ReactNode {
  return (
    <CardPage title="Pair a browser">
      <Approval />
    </CardPage>
  );
}
