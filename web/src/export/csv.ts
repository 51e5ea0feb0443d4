function field(value: unknown): string {
  const text = String(value);
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Quoted as RFC 4180 has it. */
export const csv = (rows: unknown[][]): string => rows.map((row) => `${row.map(field).join(",")}\n`).join("");
