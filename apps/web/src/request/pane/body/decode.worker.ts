import { type BodyBytes, decode } from './decode.ts';

addEventListener('message', ({ data }: MessageEvent<BodyBytes>) => {
  const decoded = decode(data);
  postMessage(decoded, {
    transfer: [decoded.bytes.buffer, ...(decoded.valueIndex ? [decoded.valueIndex.buffer] : [])],
  });
});
