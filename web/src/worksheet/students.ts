import { studentKey } from "#wasm";
import { count, number } from "../kit/format";

const MOST_STUDENTS = 500;
const LONGEST_NUMBER = 60;

/** Reads student numbers, one a line. It says what it leaves out, and throws if the text is no such list. */
export function readStudents(text: string): { students: string[]; remarks: string[] } {
  const lines = text.split(/\r\n?|\n/).map((line) =>
    line
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .trim(),
  );
  const filled = lines.filter(Boolean);
  const wide = lines.findIndex((line) => /[\t,;]/.test(line) || line.length > LONGEST_NUMBER);
  if (wide >= 0) throw new Error(`line ${number(wide + 1)} is not one student number; give one on each line`);
  const [first = "", ...rest] = filled;
  const hasHeading = rest.length > 0 && !/\d/.test(first) && rest.every((line) => /\d/.test(line));
  const listed = hasHeading ? rest : filled;
  if (listed.length > MOST_STUDENTS)
    throw new Error(`up to ${MOST_STUDENTS} sheets are printed at a time, and this list has ${number(listed.length)}`);
  const keys = listed.map((line) => studentKey(line));
  const students = listed.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
  const repeats = listed.length - students.length;
  const remarks = [
    hasHeading ? `"${first}" is taken for a heading.` : "",
    repeats > 0 ? `${count(repeats, "repeated number is", "repeated numbers are")} left out.` : "",
  ];
  return { students, remarks: remarks.filter(Boolean) };
}
