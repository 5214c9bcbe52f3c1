import { allowConnection, denyConnection, getConnectionRequest, type ProjectRow, type Scope } from '@harken/contract';
import { useParams } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { type OutputOf, useAction, useOperation } from '../../../data/hooks.ts';
import { defaultProject, useMe } from '../../../data/session.ts';
import { CardPage } from '../../../shared/frame/card-page.tsx';
import { onFormSubmit, Select } from '../../../ui/form.tsx';
import { ErrorNotice, Loaded } from '../../../ui/states.tsx';
import { offeredScopes, ScopeChoice } from '../tokens/scope-choice.tsx';

type ConnectionRequest = OutputOf<typeof getConnectionRequest>;

/** Describes who will receive the authorization code, based on the redirect URI. */
function destinationOf(redirectUri: string): string {
  const { protocol, host } = new URL(redirectUri);
  if (protocol === 'https:') return host;
  // The service accepts plain HTTP redirect URIs only for loopback addresses.
  return protocol === 'http:' ? 'a program on the same computer' : `the app that opens ${protocol}// links`;
}

function Client({ connection: { name, publisher, redirectUri } }: { connection: ConnectionRequest }): ReactNode {
  return (
    <>
      <p>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        asks to work in Harken as {useMe().email}.{' '}
        {publisher ? `It is published by ${publisher}.` : 'The client chose this name itself, and it is not verified.'}
      </p>
      <p>
        Access goes to <strong>{destinationOf(redirectUri)}</strong>:
        <br />
        <code>{redirectUri}</code>
      </p>
      <p className="muted">Allow this only if you have just added Harken to that client yourself.</p>
    </>
  );
}

interface GrantProps {
  readonly project: ProjectRow;
  readonly asked: readonly Scope[];
  readonly scopes: readonly Scope[];
  readonly onProject: (id: string) => void;
  readonly onScopes: (scopes: Scope[]) => void;
}

function Grant({ project, asked, scopes, onProject, onScopes }: GrantProps): ReactNode {
  const wanted = offeredScopes(project.role).filter((scope) => asked.includes(scope));
  return (
    <>
      <Select label="Project" value={project.id} onChange={({ target }) => onProject(target.value)}>
        {useMe().projects.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <ScopeChoice grantor={project.role} scopes={scopes} onChange={onScopes} />
      {wanted.some((scope) => scope !== 'read') && (
        <div className="row">
          <span className="muted">It asked for {wanted.join(', ')}.</span>
          <button type="button" onClick={() => onScopes(wanted)}>
            Tick what it asked for
          </button>
        </div>
      )}
    </>
  );
}

function Consent({ request }: { request: string }): ReactNode {
  const me = useMe();
  const connection = useOperation(getConnectionRequest, { request });
  const [project, setProject] = useState(() => defaultProject(me));
  const [scopes, setScopes] = useState<Scope[]>(['read']);
  const redirect = ({ url }: { url: string }): void => location.assign(url);
  const allow = useAction(allowConnection, redirect);
  const deny = useAction(denyConnection, redirect);
  const isBusy = allow.isPending || deny.isPending;
  const chooseProject = (id: string): void => {
    setProject(me.projects.find((each) => each.id === id));
    setScopes(['read']);
  };
  // A redirect to a desktop app does not navigate away from this page, so tell the user that they are done.
  if (allow.isSuccess || deny.isSuccess)
    return (
      <p role="status">{allow.isSuccess ? 'Allowed' : 'Denied'}. Go back to the client; you can close this page.</p>
    );
  return (
    <Loaded query={connection}>
      {(client) => (
        <form
          className="form consent"
          onSubmit={onFormSubmit(() => isBusy || allow.mutate({ request, project: project?.id, scopes }))}
        >
          <Client connection={client} />
          {project ? (
            <Grant
              project={project}
              asked={client.askedScopes}
              scopes={scopes}
              onProject={chooseProject}
              onScopes={setScopes}
            />
          ) : (
            <p>You do not belong to a project yet. Ask an admin for an invite, and then connect again.</p>
          )}
          <div className="row">
            {project && (
              <button type="submit" className="primary" aria-disabled={isBusy}>
                Allow
              </button>
            )}
            <button type="button" aria-disabled={isBusy} onClick={() => isBusy || deny.mutate({ request })}>
              Deny
            </button>
          </div>
          <ErrorNotice error={allow.error ?? deny.error} />
        </form>
      )}
    </Loaded>
  );
}

export function ConsentPage(): ReactNode {
  const { request } = useParams({ from: '/app/connect/$request' });
  return (
    <CardPage title="Connect a client">
      <Consent request={request} />
    </CardPage>
  );
}
