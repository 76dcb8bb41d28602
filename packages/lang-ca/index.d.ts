import type { Pack } from '@ebro/core';

declare const ca: Pack;
export default ca;
