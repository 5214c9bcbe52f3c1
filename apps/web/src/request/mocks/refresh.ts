import { getMockStatus, listExpectations, retrieveRequests } from '@harken/contract';
import { refresh } from '../../data/client.ts';

export function refreshMock(): Promise<void> {
  return refresh(getMockStatus, listExpectations, retrieveRequests);
}
