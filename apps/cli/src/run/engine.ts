import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // V8 would let garbage reach four times the live heap, which here is mostly word caches.
  '--heap-growing-percent=50',
  // A batch's words outlive one collection, but they are not old.
  '--no-allocation-site-pretenuring',
  // On one core, compiling large functions takes longer than they save.
  '--max-inlined-bytecode-size-cumulative=200',
  // So does compiling too soon. Later versions have a quicker tier for that, and not this flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=300000'] : []),
];

/** Sets V8 up for streaming text. It affects the whole process, so the library leaves it alone. */
export function tuneEngine(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
