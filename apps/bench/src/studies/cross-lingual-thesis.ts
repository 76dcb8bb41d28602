// The figures of Atrio (2018), in percent.

type Table = Record<string, readonly (number | undefined)[]>;

/** Tables 10 to 12: es, ca and en with two classes, then with four. */
export const ORDER_TABLES: Record<string, Table> = {
  lstm: {
    Original: [69.5, 62.2, 77.5, 36.6, 31.6, 71.3],
    EUR: [66.8, 64.1, undefined, 36.9, 30.5],
    TAT: [68.8, 62.3, undefined, 36.8, 31.0],
    CREGO: [69.0, 62.0, undefined, 37.2, 31.3],
    ONE: [69.2, 62.3, undefined, 37.2, 31.5],
    RANDOM: [67.9, 63.6, undefined, 36.1, 32.6],
  },
  cnn: {
    Original: [58.8, 44.6, 82.3, 34.4, 28.8, 60.0],
    EUR: [],
    TAT: [60.5, 43.6, undefined, 35.8, 28.8],
    CREGO: [59.3, 44.4, undefined, 35.3, 28.3],
    ONE: [59.2, 44.7, undefined, 36.2, 28.0],
    RANDOM: [60.6, 47.9, undefined, 35.1, 30.4],
  },
  average: { Original: [64.6, 52.8, 76.3, 36.7, 28.6, 49.7] },
};

/** Table 13: how many predictions are positive. */
export const POSITIVE_SHARES: Record<string, number> = { gold: 83, lstm: 83, cnn: 58, average: 70 };

/** Table 14: the LSTM, the CNN and the SVM, each with two classes and four. Our copy lacks a row. */
export const ABLATION_TABLE: Table = {
  Original: [],
  RANDOM: [62.6, 29.9, 58.3, 33.8, 59.1, 36.7],
  ONLYLEX: [62.4, 32.4, 39.3, 21.7, 42.4, 30.8],
  NOLEX: [59.7, 29.2, 55.0, 34.0, 57.3, 32.6],
};
