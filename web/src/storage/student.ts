// Who is working in this tab.
import { createState } from "../util/createState";

const KEY = "trilha.student";

export interface Student {
  name: string;
  number: string;
}

function stored(): Student {
  const nobody = { name: "", number: "" };
  try {
    return { ...nobody, ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return nobody;
  }
}

const [student, setStudent] = createState(stored());

export { student };

export function describeStudent(change: Partial<Student>): void {
  setStudent({ ...student.peek(), ...change });
  try {
    sessionStorage.setItem(KEY, JSON.stringify(student.peek()));
  } catch {
    // Where storage is blocked, they are asked again after a reload.
  }
}
