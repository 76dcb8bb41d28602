import type { Pack } from '@ebro/core';

declare const pt: Pack;
export default pt;
