// Two LMSs with their habits, for a page or for Node. Each is written from what that product's
// SCORM runtime does, and writes to a `server`, whose `held` outlives a launch.
//
// server.line is "up"; "down", where a commit fails; "lying", where it fails and answers "true";
// or "expired", where this launch's commits fail for good. While server.beacons is a list, the
// page is closing: commits wait there, to arrive in any order.

function runtime(server, launch, habits) {
  const values = {
    "cmi.core.lesson_status": "not attempted",
    "cmi.core.score.raw": "",
    "cmi.suspend_data": "",
    "cmi.core.student_id": "7",
    "cmi.core.student_name": "Pupil, Test",
    "cmi.core.lesson_mode": "normal",
    "cmi.core.credit": "credit",
    ...server.held,
    ...habits.launch?.(server),
    ...launch,
  };
  const indexIn = (element) => element.match(/^cmi\.interactions\.(\d+)\./)?.[1];
  let count = new Set(Object.keys(server.held).map(indexIn).filter(Boolean)).size;
  let [isRunning, hasExpired, error] = [false, false, "0"];
  const answer = (code, result = String(code === "0")) => ((error = code), result);

  function send(changes) {
    hasExpired ||= server.line === "expired";
    server.commits += 1;
    if (hasExpired || server.line === "down") return false;
    if (server.line === "up") server.beacons ? server.beacons.push(changes) : receive(server, changes);
    return true;
  }
  const store = habits.storer(values, send);
  const leave = () => {
    if (values["cmi.core.lesson_status"] === "not attempted") {
      values["cmi.core.lesson_status"] = "completed";
    }
    return store();
  };

  return {
    LMSInitialize: () => (isRunning ? answer("101") : ((isRunning = true), answer("0"))),
    LMSGetLastError: () => error,
    LMSCommit: () => answer(isRunning && store() ? "0" : "101"),
    LMSFinish: () => answer(isRunning && ((isRunning = false), leave()) ? "0" : "101"),
    LMSGetValue(element) {
      if (!isRunning) return answer("301", "");
      return answer("0", element === "cmi.interactions._count" ? count : (values[element] ?? ""));
    },
    LMSSetValue(element, value) {
      const index = Number(indexIn(element));
      if (!isRunning) return answer("301");
      if (index >= 0 && server.refusesInteractions) return answer("401");
      if (index > count) return answer("201");
      if (element.endsWith(".result") && !habits.results.includes(value)) return answer("405");
      if (element === "cmi.suspend_data" && value.length > 4096) return answer("405");
      if (index === count) count += 1;
      const isNumber = element.startsWith("cmi.core.score.");
      if (isNumber && !(value >= 0 && value <= 100)) return answer("405");
      values[element] = isNumber && habits.keepsNumbers ? Number(value) : value;
      return answer("0");
    },
    /** What the LMS's own page does when the pupil leaves it. */
    close: () => habits.closesByItself && leave(),
  };
}

/** A commit holds only what differs from the last one that was tried. */
const MOODLE = {
  results: ["correct", "wrong"],
  keepsNumbers: true,
  /** With the default settings, a completed attempt can only be reviewed. */
  launch: ({ held, reviews }) =>
    reviews && ["completed", "passed"].includes(held["cmi.core.lesson_status"])
      ? { "cmi.core.lesson_mode": "review", "cmi.core.credit": "no-credit" }
      : {},
  storer(values, send) {
    let tried = { ...values };
    return () => {
      const changes = Object.entries(values).filter(([name, value]) => tried[name] !== value);
      tried = { ...values };
      return send(Object.fromEntries(changes));
    };
  },
};

/** A commit holds the status, score and saved game, and answers before it knows. */
const ECLASS = {
  results: ["correct", "incorrect"],
  closesByItself: true,
  storer: (values, send) => () => {
    const kept = ["cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"];
    send(Object.fromEntries(kept.map((name) => [name, values[name]])));
    return true;
  },
};

const PRODUCTS = {
  moodle: MOODLE,
  "moodle-comparing-text": { ...MOODLE, keepsNumbers: false },
  eclass: ECLASS,
};

function receive(server, changes) {
  server.history.push({ ...Object.assign(server.held, changes) });
}

function deliverBeacons(server, isReversed) {
  const beacons = server.beacons;
  server.beacons = null;
  (isReversed ? beacons.reverse() : beacons).forEach((changes) => receive(server, changes));
  return beacons.length;
}

function newServer(held = {}) {
  return { held, line: "up", commits: 0, history: [], calls: [] };
}

function launchIn(product, server, launch = {}) {
  const api = runtime(server, launch, PRODUCTS[product]);
  const logged = ([name, call]) => [
    name,
    (...values) => {
      const result = call(...values);
      if (name !== "LMSGetValue" && name !== "LMSGetLastError") server.calls.push([name, ...values, result]);
      return result;
    },
  ];
  return Object.fromEntries(Object.entries(api).map(logged));
}
