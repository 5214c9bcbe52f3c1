import { decode, type Encoded } from './decode.ts';

addEventListener('message', ({ data }: MessageEvent<Encoded>) => {
  const decoded = decode(data);
  postMessage(decoded, {
    transfer: [decoded.bytes.buffer, ...(decoded.valueIndex ? [decoded.valueIndex.buffer] : [])],
  });
});
