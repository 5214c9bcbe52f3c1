import { getReport } from '@harken/contract';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { CopyButton } from '../../../ui/copy.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { Loaded } from '../../../ui/states.tsx';

function Report({ close }: { close: () => void }): ReactNode {
  const report = useOperation(getReport, useCaptureLocation().target);
  return (
    <>
      <Loaded query={report}>
        {({ markdown }) => <textarea className="report mono" aria-label="The report" readOnly value={markdown} />}
      </Loaded>
      <div className="row end">
        <button type="button" onClick={close}>
          Close
        </button>
        {report.data && <CopyButton label="Copy as Markdown" text={report.data.markdown} />}
      </div>
    </>
  );
}

export function ReportButton(): ReactNode {
  return (
    <DialogButton label="Report" title="A report for a ticket">
      {(close) => <Report close={close} />}
    </DialogButton>
  );
}
