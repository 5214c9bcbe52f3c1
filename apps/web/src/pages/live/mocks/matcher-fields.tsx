import type { ReactNode } from 'react';
import { Field, TextArea } from '../../../ui/form.tsx';
import type { Draft } from './draft.ts';

export const CODE_INPUT = { className: 'mono', spellCheck: false } as const;

export function MatcherFields({ draft }: { draft?: Draft }): ReactNode {
  return (
    <>
      <div className="mock-target">
        <Field label="Method" name="method" placeholder="Any" defaultValue={draft?.method} {...CODE_INPUT} />
        <Field label="Path" name="path" placeholder="/orders/[0-9]+" defaultValue={draft?.path} {...CODE_INPUT} />
      </div>
      <TextArea
        label="Further conditions"
        name="more"
        data-argument="httpRequest"
        rows={draft?.more ? 6 : 2}
        placeholder={'{"queryStringParameters": {"page": ["2"]}, "body": {"type": "JSON", "value": {"sku": "mug"}}}'}
        defaultValue={draft?.more}
        {...CODE_INPUT}
      />
    </>
  );
}
