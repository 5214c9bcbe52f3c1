import * as contract from '@harken/contract';
import type { z } from 'zod';
import { invalidArgument } from '../../operation/arguments.ts';
import {
  type FeatureFactory,
  type Handler,
  handle,
  type ProjectContext,
  type ResultOf,
} from '../../operation/index.ts';
import { MockPort } from './port.ts';
import { serverSetting } from './server-setting.ts';
import type * as Tools from './tools.ts';

export const mocks: FeatureFactory = async (services) => {
  const port = new MockPort(services);
  await port.listen();

  /** Load the matching libraries on first use, because many installations never use mocks. */
  function tool<Declared extends contract.Operation & { access: { by: 'project' } }>(
    operation: Declared,
    pick: (
      tools: typeof Tools,
    ) => (input: z.output<Declared['input']>, mock: Tools.Mock, context: ProjectContext) => Promise<ResultOf<Declared>>,
  ): Handler {
    return handle(operation, async (input, context) => {
      const [tools, { chooseBackend }] = await Promise.all([import('./tools.ts'), import('./choose.ts')]);
      return pick(tools)(input, await chooseBackend(context, port), context).catch((error: Error) =>
        Promise.reject(error.name === 'MockError' ? invalidArgument(error.message) : error),
      );
    });
  }

  return {
    handlers: [
      tool(contract.getMockStatus, ({ status }) => status),
      tool(contract.createExpectation, ({ create }) => create),
      tool(contract.mockFromCapture, ({ mockCapture }) => mockCapture),
      tool(contract.verifyRequests, ({ verify }) => verify),
      tool(contract.retrieveRequests, ({ retrieve }) => retrieve),
      tool(contract.clearMock, ({ clear }) => clear),
      tool(contract.resetMock, ({ reset }) => reset),
      tool(contract.listExpectations, ({ list }) => list),
      tool(contract.getExpectation, ({ show }) => show),
      serverSetting,
    ],
    beforeClose: () => port.close(),
  };
};
