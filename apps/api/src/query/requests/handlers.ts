import type { FeatureFactory } from '../../operation/handler.ts';
import { bodyHandler } from './body.ts';
import { bodyDownload } from './body-download.ts';
import { detail, link } from './detail.ts';
import { initiator } from './initiator.ts';
import { messages } from './messages.ts';

export const requests: FeatureFactory = () => ({
  handlers: [detail, bodyHandler, bodyDownload, messages, initiator, link],
});
