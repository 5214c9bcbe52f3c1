import { getMockStatus, listExpectations, retrieveRequests } from '@harken/contract';
import { queryClient, refresh } from '../api/client.ts';

export function refreshMock(): Promise<void> {
  queryClient.removeQueries({ queryKey: ['get_expectation'], type: 'inactive' });
  return refresh(getMockStatus, listExpectations, retrieveRequests);
}
