import { config } from 'zod';

// Next runs this file first. Zod would try `eval`, which the content security policy forbids.
config({ jitless: true });
