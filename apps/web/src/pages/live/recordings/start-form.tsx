import { listCaptures, startRecording } from '@harken/contract';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Checkbox, Field, type Fields, Form, parseNames, Select } from '../../../ui/form.tsx';

export function StartForm(): ReactNode {
  const project = useProject().id;
  const navigate = useNavigate();
  const start = useAction(startRecording, ({ capture }) => {
    void refresh(listCaptures);
    return navigate({ to: '/captures/$capture', params: { capture }, search: { view: 'requests' } });
  });
  const submit = ({ text }: Fields): void =>
    start.mutate({
      project,
      name: text('name') || undefined,
      include: parseNames(text('include')),
      exclude: parseNames(text('exclude')),
      duration: Number(text('minutes')) * 60_000,
      requestBodies: text('requestBodies') !== '',
      responseBodies: text('responseBodies') !== '',
      maxBodyBytes: Math.round(Number(text('kibibytes')) * 1024),
      contentTypes: parseNames(text('contentTypes')),
      secretNames: parseNames(text('secretNames')),
      keepOriginals: text('originals') === '' ? undefined : text('originals') === 'keep',
    });
  return (
    <Form action={start} submit="Start recording" onSubmit={submit}>
      <Field label="Name" name="name" maxLength={200} />
      <Field
        label="Include"
        name="include"
        className="mono"
        placeholder="*.shop.test, auth.test/oauth/*"
        hint="Enter hosts or host/path patterns, separated by commas. Leave this empty to record everything."
      />
      <Field
        label="Exclude"
        name="exclude"
        className="mono"
        hint="Traffic to an excluded host is forwarded without being read."
      />
      <details>
        <summary>Duration, bodies and secrets</summary>
        <div className="form">
          <Field
            label="Stop automatically after (minutes)"
            name="minutes"
            type="number"
            min={1}
            max={1440}
            defaultValue={60}
            required
          />
          <Checkbox label="Keep request bodies" name="requestBodies" defaultChecked />
          <Checkbox label="Keep response bodies" name="responseBodies" defaultChecked />
          <Field
            label="Largest body, in KiB"
            name="kibibytes"
            type="number"
            min={0}
            max={32_768}
            defaultValue={5120}
            required
          />
          <Field
            label="Content types"
            name="contentTypes"
            className="mono"
            placeholder="json, html"
            hint="Leave this empty to keep bodies of every type."
          />
          <Field label="More secret names" name="secretNames" className="mono" />
          <Select label="Original secrets" name="originals">
            <option value="">Use the project's setting</option>
            <option value="keep">Keep them encrypted for 7 days (needed for replays)</option>
            <option value="drop">Do not keep them</option>
          </Select>
        </div>
      </details>
    </Form>
  );
}
