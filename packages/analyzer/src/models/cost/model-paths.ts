// This is kept separate from the price list, which is large and is loaded only when a capture needs it.

/**
 * Matches the paths of language model APIs, at a provider or behind a gateway. The pattern must also be valid in
 * Postgres.
 */
export const MODEL_PATH: RegExp =
  /(\/(completions|responses|messages|embeddings|realtime|images\/(generations|edits)|audio\/(speech|transcriptions|translations)|model\/.{1,255}\/(converse|converse-stream|invoke|invoke-with-response-stream))|:(generateContent|streamGenerateContent|embedContent|batchEmbedContents|rawPredict|streamRawPredict))\/?$/;
