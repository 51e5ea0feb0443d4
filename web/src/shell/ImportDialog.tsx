import { onDemand } from "../kit/onDemand";
import { question } from "../state/question";

const Asking = onDemand(async () => (await import("./import/Asking")).Asking);

export function ImportDialog() {
  return question.value && <Asking key={question.value} asked={question.value} />;
}
