export * from './fixed';
export * from './lstm';
export * from './product';
export * from './vector';

export function heapBase(): usize {
  return __heap_base;
}
