// Apart from the price list, which is large and loads only when a capture needs it.

/** The paths at which models answer, at a provider or behind a gateway. Postgres reads this pattern too. */
export const MODEL_PATH: RegExp =
  /(\/(completions|responses|messages|embeddings|realtime|images\/(generations|edits)|audio\/(speech|transcriptions|translations))|:(generateContent|streamGenerateContent|embedContent|batchEmbedContents|rawPredict|streamRawPredict))\/?$/;
