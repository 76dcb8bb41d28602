import { register } from 'node:module';

const HOOKS = `
export const resolve = (name, context, next) =>
  next(name, context).catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || !name.startsWith('@ebro/')) throw error;
    const lender = { ...context, parentURL: ${JSON.stringify(import.meta.url)} };
    return next(name, lender).catch(() => Promise.reject(error));
  });`;

let isLending = false;

/** From now on, a pack or plugin that has not installed an `@ebro` package gets the runner's. */
export function lendPackages(): void {
  if (!isLending) register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
  isLending = true;
}
