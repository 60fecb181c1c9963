/** Where a session's record can be read. A session that no server holds has no such place. */
export type RecordUrl = (sessionId: string) => string;
