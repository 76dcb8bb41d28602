import type { Pack } from '@ebro/core';

declare const en: Pack;
export default en;
