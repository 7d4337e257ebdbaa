import { browser } from 'wxt/browser';
import type { DataKind } from '../../../core/network/data-kinds.js';

/** Only Firefox asks about data, and the advisor can take each answer back. */
export async function maySend(data: DataKind[]): Promise<boolean> {
  if (!import.meta.env.FIREFOX || data.length === 0) return true;
  const { data_collection: agreed } = (await browser.permissions.getAll()) as { data_collection?: DataKind[] };
  return data.every((kind) => agreed?.includes(kind));
}

export const isGranted = async (pattern: string, data: DataKind[] = []): Promise<boolean> =>
  (await browser.permissions.contains({ origins: [pattern] })) && maySend(data);

export async function onlyGranted(patterns: string[]): Promise<string[]> {
  const granted = await Promise.all(patterns.map((pattern) => isGranted(pattern)));
  return patterns.filter((_, index) => granted[index]);
}
