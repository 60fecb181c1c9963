let said = 0;

/** Words that are said once, so that they can be counted in the log and looked for in a frame. */
export const freshWords = () => `Point [[${++said}]] stands.`;

export const marksIn = (text) => text.match(/\[\[\d+\]\]/g) ?? [];
