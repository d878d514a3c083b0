"""`make dev` starts each kernel with this. It sends every rebuild into the boards that are open."""

import sys
import threading
import time
from pathlib import Path


def _follow_rebuilds() -> None:
    built_before = None
    while True:
        time.sleep(0.3)
        base = sys.modules.get("rulewidgets.widgets.base")
        if base is None or not hasattr(base, "ScreenWidget"):
            continue
        from rulewidgets.drawing import assets
        from rulewidgets.games import known_games

        built = (Path(assets.__file__).parents[1] / "static/bundle.js").stat().st_mtime_ns
        if built_before not in (None, built):
            assets.asset.cache_clear()
            bundle, games = base.Bundle.shared(), known_games()
            shown = bundle.games.keys() & games.keys()
            bundle.games = bundle.games | {n: assets.assets_of(games[n].rules) for n in shown}
            # The stamp makes it a new source even when only a game's style sheet has changed.
            bundle.source = f"{assets.asset('bundle.js')}\n// {built}"
        built_before = built


threading.Thread(target=_follow_rebuilds, daemon=True).start()
