import type { Pack } from '@ebro/core';

declare const eu: Pack;
export default eu;
