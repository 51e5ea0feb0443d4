import type { Commands } from "./commands";

export interface Request {
  id: number;
  name: keyof Commands;
  parameters: unknown[];
}

export type Reply = { id: number; value: unknown } | { id: number; error: string; crashed: boolean };
