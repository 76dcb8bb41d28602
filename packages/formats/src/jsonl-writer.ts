import type { Sentiment } from '@ebro/core';
import {
  plainWriter,
  rounded,
  rowOf,
  sentimentOf,
  type WriterSpec,
  type Writer,
} from './output.ts';
import { cellText, isRawJson, jsonMembers, rowCells, type Cell, type Row } from './row.ts';

const OUR_SENTIMENT = /^(?:null$|\{"label":.*"score":)/;
const OUR_SENTENCES = /^\[(?:\]$|\{.*"tokens":)/;

function cellJson(cell: Cell): string {
  if (isRawJson(cell)) return cell.json;
  return JSON.stringify(cell instanceof Date ? cellText(cell) : cell);
}

function membersOf(row: Row): [string, string][] {
  return 'json' in row
    ? jsonMembers(row.json)
    : rowCells(row).map(([name, cell]) => [name, cellJson(cell)]);
}

/**
 * A row's members as text. Under a key that the result needs, an earlier result is dropped, and
 * anything else, such as a gold label, moves to `input_<key>`.
 */
function formatMembers(row: Row, keys: readonly string[]): string[] {
  if ('json' in row && !keys.some((key) => row.json.includes(`"${key}"`))) {
    return [row.json.slice(1, -1).trim()].filter(Boolean);
  }
  return membersOf(row).flatMap(([name, json]) => {
    if (!keys.includes(name)) return `${JSON.stringify(name)}:${json}`;
    const ours = name === 'sentiment' ? OUR_SENTIMENT : OUR_SENTENCES;
    return ours.test(json) ? [] : `"input_${name}":${json}`;
  });
}

/** A text that no pack could judge still says its language. */
function sentimentMember(sentiment: Sentiment | undefined, lang?: string): string {
  if (!sentiment) {
    return `"sentiment":${JSON.stringify(lang ? { label: null, score: null, lang } : null)}`;
  }
  const { label, score, raw, ...rest } = sentiment;
  return `"sentiment":${JSON.stringify({ label, score: rounded(score), raw: raw && rounded(raw), ...rest })}`;
}

function hasField(row: Row | undefined, name: string): boolean {
  if (!row) return false;
  if (!('json' in row)) return row.names.includes(name);
  return row.json.includes(`"${name}"`) && membersOf(row).some(([key]) => key === name);
}

/** A document's line is written as its passages come, so the line may be longer than memory. */
function annotationWriter(): Writer {
  let written = 0;
  return plainWriter((piece, parts, result) => {
    const sentiment = sentimentOf(piece, result);
    let text = '';
    if (piece.first) {
      written = 0;
      const keys = piece.last && !sentiment ? ['sentences'] : ['sentences', 'sentiment'];
      text = `{${[...formatMembers(rowOf(piece), keys), '"sentences":['].join()}`;
    }
    text += (written > 0 && parts.length > 0 ? ',' : '') + parts.join();
    written += parts.length;
    if (!piece.last) return text;
    const ending = [']'];
    if (result?.lang && !hasField(piece.row, 'lang'))
      ending.push(`"lang":${JSON.stringify(result.lang)}`);
    if (sentiment) ending.push(sentimentMember(sentiment));
    return `${text}${ending.join()}}\n`;
  });
}

export function jsonlWriter({ content }: WriterSpec): Writer {
  if (content === 'annotation') return annotationWriter();
  return plainWriter((piece, _, result) => {
    if (!piece.last) return '';
    if (content === 'rows') return `{${formatMembers(rowOf(piece), []).join()}}\n`;
    const members = formatMembers(rowOf(piece), ['sentiment']);
    const lang = piece.first && !piece.passage.text.trim() ? undefined : result?.lang;
    return `{${[...members, sentimentMember(sentimentOf(piece, result), lang)].join()}}\n`;
  });
}
