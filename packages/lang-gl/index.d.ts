import type { Pack } from '@ebro/core';

declare const gl: Pack;
export default gl;
