import type { ErrorKind, ReadErrorKind } from "#wasm";

/** What an error from the core says besides its message. */
export type Fault = (ErrorKind | ReadErrorKind) & { file?: string; line?: number };

export const isFault = (error: unknown): error is Error & Fault => error instanceof Error && "kind" in error;

/** The fields of a fault alone, since posting an `Error` between threads would drop them. */
export const faultOf = (error: unknown): Fault | undefined => (isFault(error) ? { ...error } : undefined);
