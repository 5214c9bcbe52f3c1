import { diagnoseCapture, listRules, muteRules } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { type OutputOf, useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { useDraft } from '../../../ui/draft.ts';
import { Checkbox, Form } from '../../../ui/form.tsx';
import { Loaded } from '../../../ui/states.tsx';

function RulesForm({ items }: OutputOf<typeof listRules>): ReactNode {
  const { id: project, role } = useProject();
  const namesWhere = (isMuted: (rule: (typeof items)[number]) => boolean): string[] =>
    items.filter(isMuted).map(({ name }) => name);
  const draft = useDraft({ muted: namesWhere(({ muted }) => muted) });
  const save = useAction(muteRules, () => refresh(listRules, diagnoseCapture).then(draft.clear));
  const { muted } = draft.values;
  const toggle = (toggled: string): void =>
    draft.set(
      'muted',
      namesWhere(({ name }) => muted.includes(name) !== (name === toggled)),
    );
  // The service replaces the entire list, so always send the expected value, even if the user changed nothing.
  const submit = (): void => save.mutate({ project, muted, expected: { muted, ...draft.expected } });
  return (
    <fieldset disabled={role !== 'admin'}>
      <Form action={save} draft={draft} submit="Save muted rules" done="Saved." onSubmit={submit}>
        <div className="rules">
          {items.map(({ name, summary }) => (
            <div key={name} title={summary}>
              <Checkbox label={name} checked={muted.includes(name)} onChange={() => toggle(name)} />
            </div>
          ))}
        </div>
      </Form>
    </fieldset>
  );
}

export function RuleSettings(): ReactNode {
  return (
    <section>
      <h2>Muted rules</h2>
      <p className="muted">
        The findings of a muted rule are hidden from both people and agents. Each diagnosis says how many were hidden.
      </p>
      <Loaded query={useOperation(listRules, { project: useProject().id })}>
        {(rules) => <RulesForm {...rules} />}
      </Loaded>
    </section>
  );
}
