import type { ReactNode } from 'react';
import { NoteList } from '../../notes/note-list.tsx';
import { useShown } from '../../location/open-entry.ts';

export function NotesTab(): ReactNode {
  const { index } = useShown().target;
  return <NoteList key={index} index={index} />;
}
