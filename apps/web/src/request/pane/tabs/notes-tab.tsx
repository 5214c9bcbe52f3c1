import type { ReactNode } from 'react';
import { useOpenEntry } from '../../location/open-entry.ts';
import { NoteList } from '../../notes/note-list.tsx';

export function NotesTab(): ReactNode {
  const { index } = useOpenEntry().target;
  return <NoteList key={index} index={index} />;
}
