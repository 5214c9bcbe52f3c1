import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, handles, indexArgument, pageArguments, pageFields, READ, WRITE } from '../traffic.ts';

const note = z.object({
  id: z.string(),
  index: z.number().optional().describe('Absent for a note on the whole capture'),
  text: z.string(),
  author: z.string().optional().describe('Absent once their account is gone'),
  token: z.string().optional().describe('The name of the token that wrote it, as an agent does'),
  createdAt: z.string(),
});
export type Note = z.output<typeof note>;

export const addNote = defineOperation({
  name: 'add_note',
  description: "Leave a note on a capture or one of its requests, for the project's people and agents.",
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/captures/:capture/notes', status: 201 },
  tool: { title: 'Add a note', effect: 'adds' },
  input: z.strictObject({
    capture: captureArgument,
    index: indexArgument.optional(),
    text: z.string().trim().min(1).max(2000),
  }),
  output: note.extend({ capture: z.string() }),
});

export const listNotes = defineOperation({
  name: 'list_notes',
  description: 'Notes that people and agents left on a capture, oldest first.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/notes' },
  tool: { title: 'List notes', effect: 'reads' },
  input: z.strictObject({ capture: captureArgument, index: indexArgument.optional(), ...pageArguments }),
  output: z.object({ capture: z.string(), ...pageFields, items: z.array(note), handles }),
});

export const deleteNote = defineOperation({
  name: 'delete_note',
  description: "Deletes a note. Members may delete their own, project admins anyone's.",
  access: WRITE,
  route: { method: 'DELETE', path: '/api/v1/captures/:capture/notes/:id', status: 204 },
  input: z.strictObject({ capture: z.string(), id: z.guid() }),
  output: z.object({}),
});

export const notesArea: Area = { name: 'notes', operations: [listNotes, addNote, deleteNote] };
