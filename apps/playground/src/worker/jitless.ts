import * as z from 'zod';

// The page's policy forbids eval, which zod would otherwise try when it makes its first schema.
z.config({ jitless: true });
