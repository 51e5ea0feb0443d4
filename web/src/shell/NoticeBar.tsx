import { useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import { dismissNotice, notice } from "../ui/notices";

export function NoticeBar() {
  // Problems and offers stay until they are dismissed.
  useSignalEffect(() => {
    const { problem = true, offer, passing } = notice.value ?? {};
    const timer = !problem && (!offer || passing) ? setTimeout(dismissNotice, offer ? 12_000 : 7000) : undefined;
    return () => clearTimeout(timer);
  });
  if (!notice.value) return null;
  const { offer } = notice.value;
  return (
    <div class={notice.value.problem ? "notice problem" : "notice"} role={notice.value.problem ? "alert" : "status"}>
      <span>{notice.value.text}</span>
      {offer && (
        <button type="button" onClick={offer.act}>
          {offer.label}
        </button>
      )}
      <button type="button" class="icon" aria-label="Dismiss" onClick={dismissNotice}>
        <X size={16} />
      </button>
    </div>
  );
}
