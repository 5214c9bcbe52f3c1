import { getProjectSettings, updateProjectSettings } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../api/client.ts';
import { useAction } from '../api/hooks.ts';
import { usePolled } from '../api/polled.ts';
import { useProject } from '../shell/session.ts';
import { Check, Field, type Fields, Form, namesIn } from '../ui/form.tsx';
import { formatCount } from '../ui/format.ts';
import { Loaded } from '../ui/states.tsx';

export function SecretSettings(): ReactNode {
  const { id: project, role } = useProject();
  const settings = usePolled(getProjectSettings, { project }, ({ capturesToRedact }) => capturesToRedact > 0 && 1000);
  const save = useAction(updateProjectSettings, () => refresh(getProjectSettings));
  const submit = ({ text }: Fields): void =>
    save.mutate({
      project,
      secretNames: namesIn(text('added')),
      exemptNames: namesIn(text('exempt')),
      keepOriginals: text('keep') !== '',
      redactEmails: text('emails') !== '',
      redactStored: text('stored') !== '',
    });
  return (
    <section>
      <h2>Secrets</h2>
      <p className="muted">
        Harken replaces credentials with handles as it reads a file. A change here holds for later uploads.
      </p>
      <Loaded query={settings}>
        {({ secretNames, exemptNames, keepOriginals, redactEmails, capturesToRedact }) => (
          <fieldset disabled={role !== 'admin'}>
            <Form action={save} submit="Save" done="Saved." onSubmit={submit}>
              <Field
                label="Added names"
                hint="Further header, cookie and field names whose values are secret, separated by commas."
                name="added"
                className="mono"
                spellCheck={false}
                defaultValue={secretNames.join(', ')}
              />
              <Field
                label="Exempt names"
                hint="Names that do not make a value secret."
                name="exempt"
                className="mono"
                spellCheck={false}
                defaultValue={exemptNames.join(', ')}
              />
              <Check
                label="Keep originals"
                hint="Keep the secrets of every upload, sealed, for 7 days."
                name="keep"
                defaultChecked={keepOriginals}
              />
              <Check
                label="Hide email addresses"
                hint="Turn them into handles too."
                name="emails"
                defaultChecked={redactEmails}
              />
              <Check
                label="Redact the stored captures again"
                hint="With these settings, in the background. It cannot be undone."
                name="stored"
              />
              {capturesToRedact > 0 && (
                <p className="notice warn">{formatCount(capturesToRedact, 'capture')} still to be redacted again.</p>
              )}
            </Form>
          </fieldset>
        )}
      </Loaded>
    </section>
  );
}
