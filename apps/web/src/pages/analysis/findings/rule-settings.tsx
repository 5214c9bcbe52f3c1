import { diagnoseCapture, listRules, muteRules } from '@harken/contract';
import { type ReactNode, useState } from 'react';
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
  const [wanted, setWanted] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const words = wanted.toLowerCase().split(/\s+/).filter(Boolean);
  // The full list would fill several screens, so it starts with only the muted rules.
  const shown = items.filter((rule) =>
    words.length > 0
      ? words.every((word) => `${rule.name} ${rule.summary}`.toLowerCase().includes(word))
      : showsAll || rule.muted || muted.includes(rule.name),
  );
  return (
    <>
      <div className="row">
        <input
          type="search"
          className="grow"
          aria-label="Find a rule"
          placeholder="Find a rule, such as cookie or slow"
          value={wanted}
          onChange={({ target }) => setWanted(target.value)}
        />
        <button
          type="button"
          onClick={() => {
            setShowsAll(!showsAll);
            setWanted('');
          }}
        >
          {showsAll ? 'Show only muted rules' : `Show all ${items.length} rules`}
        </button>
      </div>
      <fieldset disabled={role !== 'admin'}>
        <Form action={save} draft={draft} submit="Save muted rules" done="Saved." onSubmit={submit}>
          <div className="rules">
            {shown.map(({ name, summary }) => (
              <Checkbox
                key={name}
                label={name}
                hint={summary.replaceAll('`', '')}
                checked={muted.includes(name)}
                onChange={() => toggle(name)}
              />
            ))}
            {shown.length === 0 && (
              <p className="muted">{words.length > 0 ? 'No rule matches. Try another word.' : 'No rule is muted.'}</p>
            )}
          </div>
        </Form>
      </fieldset>
    </>
  );
}

export function RuleSettings(): ReactNode {
  return (
    <section>
      <h2>Muted rules</h2>
      <p className="muted">
        The findings of a muted rule are hidden from both people and agents, and the next rule that fits then explains
        those requests. Each diagnosis says how many findings were hidden.
      </p>
      <Loaded query={useOperation(listRules, { project: useProject().id })}>
        {(rules) => <RulesForm {...rules} />}
      </Loaded>
    </section>
  );
}
