"""A hundred games in one tab."""

from game.engine.placement import seeded_layout
from game.state.session import Session

# Driven from inside the page: a round trip for each of 1,000 shots would take minutes.
PLAY = """async (games) => {
  const find = (testid) => document.querySelector(`[data-testid=${testid}]`);
  for (const shots of games) {
    find("randomize").click();
    find("start").click();
    for (const shot of shots) {
      if (!find("shot-input")) break;
      find("shot-input").value = shot;
      document.querySelector("[data-action=fire]").click();
    }
    if (document.documentElement.dataset.phase !== "over") throw new Error("not finished");
    find("new-game").click();
    find("begin").click();
    await new Promise(requestAnimationFrame);
  }
}"""
KEEP_COUNT = """{
  window.proxies = [];
  window.Proxy = new Proxy(Proxy, {
    construct(original, parts) {
      const proxy = new original(...parts);
      proxies.push(new WeakRef(proxy));
      return proxy;
    },
  });
  // The memory itself grows in steps of 4 MB, which says little. This is the top of the heap in it.
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts), { sbrk } = made.exports ?? {};
    if (sbrk) window.heapBytes = () => sbrk(0);
    return made;
  };
}"""


def winning_shots(settings, games_finished):
    seed = Session.new(settings)._replace(games_finished=games_finished).seed
    return [f"({x},{y})" for ship in seeded_layout(settings.rules, seed) for x, y in ship.points]


def test_nodes_proxies_and_memory_level_off(new_pupil):
    pupil = new_pupil(is_first_visit=True)
    pupil.page.add_init_script(KEEP_COUNT)
    page = pupil.open("grid=-3..3&seed=6B").page
    games = [winning_shots(pupil.settings, number) for number in range(100)]
    device = page.context.new_cdp_session(page)

    def after(games):
        page.evaluate(PLAY, games)
        for _ in range(2):
            device.send("HeapProfiler.collectGarbage")
        return device.send("Memory.getDOMCounters") | {
            "proxies": page.evaluate("proxies.filter((proxy) => proxy.deref()).length"),
            "heap": page.evaluate("heapBytes()"),
        }

    early, late = after(games[:40]), after(games[40:])
    assert late["jsEventListeners"] == early["jsEventListeners"]
    assert late["nodes"] <= early["nodes"] * 1.1
    assert 0 < late["proxies"] <= early["proxies"]
    assert 0 < late["heap"] <= early["heap"] * 1.04
