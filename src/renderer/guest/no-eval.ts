import { config } from 'zod';

// As it builds its first schema, zod would try `new Function`, which the page's content policy forbids.
config({ jitless: true });
