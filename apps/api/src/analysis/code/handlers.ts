import type { FeatureFactory } from '../../operation/handler.ts';
import { schemaHandlers } from './api-schema.ts';
import { codeHandlers } from './code.ts';

export const code: FeatureFactory = () => ({ handlers: [...codeHandlers, ...schemaHandlers] });
