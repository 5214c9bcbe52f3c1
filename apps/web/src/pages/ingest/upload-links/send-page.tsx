// The page that a customer opens from an upload link. They have no account, and may not know what a HAR file is.

import { counted } from '@harken/analyzer/plural';
import { inspectUploadLink, sendToUploadLink } from '@harken/contract';
import { outputOf } from '@harken/contract/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '../../../data/client.ts';
import type { OutputOf } from '../../../data/hooks.ts';
import { CardPage } from '../../../shared/frame/card-page.tsx';
import { useFileDrop } from '../../../shared/uploads/file-drop.tsx';
import { HarInstructions } from '../../../shared/uploads/har-instructions.tsx';
import { sendFile } from '../../../shared/uploads/send-file.ts';
import { hasStatus } from '../../../ui/errors.ts';
import { formatDateTime, formatSize } from '../../../ui/format.ts';
import { ErrorNotice, Loaded } from '../../../ui/states.tsx';

const linkUrl = (link: string): string =>
  document.baseURI + sendToUploadLink.route.path.slice(1).replace(':link', () => encodeURIComponent(link));

function Receipt({
  name,
  sent: { entryCount, partial, hasCookies },
}: {
  name: string;
  sent: OutputOf<typeof sendToUploadLink>;
}): ReactNode {
  return (
    <div className="form" role="status">
      <p>
        <strong>{name} has arrived</strong>, with {counted(entryCount, 'request')}.
        {!partial && hasCookies && ' Thank you. You can delete the file now.'}
      </p>
      {partial && (
        <p className="notice warn">
          The file is incomplete, so its last requests are missing. Save it again, wait until the browser has finished,
          and send the new one.
        </p>
      )}
      {!hasCookies && (
        <p className="notice warn">
          The file has no cookies, probably because the browser left them out. If the problem is related to signing in,
          follow the note below the steps to save the file again, and send the new file.
        </p>
      )}
    </div>
  );
}

function Sender({ link, details: offer }: { link: string; details: OutputOf<typeof inspectUploadLink> }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [fraction, setFraction] = useState(0);
  const [uploadsLeft, setUploadsLeft] = useState(offer.uploadsLeft);
  const send = useMutation({
    mutationFn: (file: File) => {
      setFraction(0);
      return sendFile(sendToUploadLink, linkUrl(link), file, setFraction);
    },
    onSuccess: (sent) => setUploadsLeft(sent.uploadsLeft),
  });
  const take = (file: File | undefined): void => (file && !send.isPending ? send.mutate(file) : undefined);
  const isOver = useFileDrop(([file]) => take(file));
  return (
    <div className="sender form">
      <p>
        For <strong>{offer.ticket}</strong>, we need a recording of what your browser sends and receives: a HAR file.
        The passwords, cookies and tokens that we find in it are replaced before it is stored.
      </p>
      <HarInstructions />
      {send.data && <Receipt name={send.variables.name} sent={send.data} />}
      <ErrorNotice error={send.error} />
      {send.isPending && <progress aria-label="Sending" value={fraction < 1 ? fraction : undefined} />}
      {uploadsLeft > 0 ? (
        <>
          <input
            ref={input}
            type="file"
            hidden
            onChange={({ target }) => {
              take(target.files?.[0]);
              target.value = '';
            }}
          />
          <button
            type="button"
            className="primary"
            aria-disabled={send.isPending}
            onClick={() => input.current?.click()}
          >
            {isOver ? 'Drop it to send it' : 'Choose the file, or drop it here'}
          </button>
          <p className="muted">
            This link accepts {counted(uploadsLeft, 'more file')} of up to {formatSize(offer.maxBytes)}, until{' '}
            {formatDateTime(offer.expiresAt)}.
          </p>
        </>
      ) : (
        <p className="muted">
          This link does not accept any more files. Ask for a new one if you need to send another.
        </p>
      )}
    </div>
  );
}

function UploadLinkView({ link }: { link: string }): ReactNode {
  const details = useQuery({
    queryKey: [inspectUploadLink.name, link],
    queryFn: async () => outputOf(inspectUploadLink, await api.send(inspectUploadLink, { link })),
  });
  if (hasStatus(details.error, 404))
    return <p>This link has expired or is incomplete. Ask the person who sent it for a new one.</p>;
  return <Loaded query={details}>{(data) => <Sender link={link} details={data} />}</Loaded>;
}

export function SendPage(): ReactNode {
  const link = useLocation({ select: ({ hash }) => hash });
  return (
    <CardPage title="Send a recording">
      {link ? (
        <UploadLinkView key={link} link={link} />
      ) : (
        <p>This link is incomplete. Copy the full link, including the part after the #, and try again.</p>
      )}
    </CardPage>
  );
}
