import type { Pack } from '@ebro/core';

declare const es: Pack;
export default es;
