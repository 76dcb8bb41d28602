import type { Pack } from '@ebro/core';

declare const esEn: Pack;
export default esEn;
