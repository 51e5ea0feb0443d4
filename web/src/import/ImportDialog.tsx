import { onDemand } from "../kit/onDemand";
import { question } from "./question";

const QuestionForm = onDemand(async () => (await import("./QuestionForm")).QuestionForm);

export function ImportDialog() {
  return question.value && <QuestionForm key={question.value} asked={question.value} />;
}
