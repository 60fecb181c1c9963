export const isFilled = (line: string): boolean => line.trim() !== '';

/** A list's lines as the server takes them. */
export const filled = (lines: readonly string[]): string[] => lines.filter(isFilled);
