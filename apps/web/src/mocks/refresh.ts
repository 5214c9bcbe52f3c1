import { getMockStatus, listExpectations, retrieveRequests } from '@harken/contract';
import { refresh } from '../api/client.ts';

export function refreshMock(): Promise<void> {
  return refresh(getMockStatus, listExpectations, retrieveRequests);
}
