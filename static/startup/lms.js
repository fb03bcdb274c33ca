// Greeting an LMS before the download begins. Open eClass completes an activity that is left while
// still "not attempted", and on a slow line a pupil has many seconds in which to leave.

/** The SCORM 1.2 API in the frames around this one, or around the window that opened them. */
function findLms() {
  for (const start of [() => window, () => window.top.opener]) {
    try {
      for (let frame = start(); frame; frame = frame === frame.parent ? null : frame.parent) {
        if (frame.API) return frame.API;
      }
    } catch {
      // Another site's frame throws at a glance.
    }
  }
  return null;
}

/** Python goes on from here, and tries again whatever has failed. */
function greetLms() {
  const lms = { api: findLms(), isInitialized: false };
  try {
    lms.isInitialized = ["true", "1"].includes(String(lms.api?.LMSInitialize("")));
    const get = (name) => String(lms.api.LMSGetValue(`cmi.core.${name}`));
    if (!lms.isInitialized || get("lesson_status") !== "not attempted") return lms;
    if (get("credit") === "no-credit" || ["browse", "review"].includes(get("lesson_mode"))) return lms;
    lms.api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    lms.api.LMSSetValue("cmi.core.exit", "suspend");
  } catch {
    // The game can still be played.
  }
  return lms;
}
