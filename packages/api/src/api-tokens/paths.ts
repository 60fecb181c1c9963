/** The only places that take an API token. Neither reads a cookie. */
export const REST_PATH = '/api/v1';
export const MCP_PATH = '/api/mcp';

/** Under `REST_PATH`. */
export const DOCUMENT_PATH = '/openapi.json';
