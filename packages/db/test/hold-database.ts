/** Run as a child process: opens the database, stores a row, says so, and waits to be killed. */
import { openDatabase } from '../src';

const { prisma } = await openDatabase(JSON.parse(process.argv[2]));
await prisma.workspace.create({ data: { id: 'child', name: 'Stored before the kill' } });
process.send('stored');
// Listening keeps the process alive only for as long as its parent is.
process.on('disconnect', () => process.exit());
