import type { Uploaded, uploadCapture } from '@harken/contract';
import type { z } from 'zod';
import type { ProjectContext, Upload } from '../../operation/index.ts';

export type Options = z.output<typeof uploadCapture.input> & { readonly source?: 'link'; readonly maxBytes?: number };

/** `hasCookies` is looked for only in what comes through an upload link. */
export type Received = Uploaded & { readonly hasCookies?: boolean };

/** Stores the file that `open` gives, which by default is the request's. */
export type Receive = (options: Options, context: ProjectContext, open?: () => Promise<Upload>) => Promise<Received>;
