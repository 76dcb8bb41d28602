export type TensorData =
  Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

export interface ModelInfo {
  /** The plugin that reads the model, and the version of that plugin's layout. */
  plugin: string;
  version: number;
  language?: string;
  tagset?: string;
  trainedOn?: string;
  licence?: string;
  /** On the development set, in percent. */
  scores?: Record<string, number>;
}

/** Anything trained: flat arrays, and JSON for the rest. Nothing changes a loaded model. */
export interface Model<Config = unknown> {
  readonly info: Readonly<ModelInfo>;
  readonly config: Config;
  readonly tensors: Readonly<Record<string, TensorData>>;
}
