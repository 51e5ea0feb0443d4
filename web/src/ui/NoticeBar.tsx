import { useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import { notice } from "../state/notices";

function dismiss(): void {
  notice.value = null;
}

export function NoticeBar() {
  // Problems stay until they are dismissed.
  useSignalEffect(() => {
    const timer = notice.value?.problem === false ? setTimeout(dismiss, 7000) : undefined;
    return () => clearTimeout(timer);
  });
  if (!notice.value) return null;
  return (
    <div class={notice.value.problem ? "notice problem" : "notice"} role="alert">
      <span>{notice.value.text}</span>
      <button type="button" class="icon" aria-label="Dismiss" onClick={dismiss}>
        <X size={16} />
      </button>
    </div>
  );
}
