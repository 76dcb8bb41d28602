import type { Pack } from '@ebro/core';

declare const iberian: Pack;
export default iberian;
