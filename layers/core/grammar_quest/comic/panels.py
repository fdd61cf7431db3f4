"""Reading a panel, which clients do again and again while it is drawn."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock

from cachetools import TTLCache

from grammar_quest.comic.play import Comics
from grammar_quest.comic.presenter import Presenter
from grammar_quest.comic.views import PanelStatus, PanelView
from grammar_quest.players import tokens

KEPT_VIEWS = 512
KEPT_SECONDS = 60
"""Far less than the signature of a picture's address lasts."""


@dataclass
class Panels:
    comics: Comics
    present: Presenter
    _views: TTLCache[object, PanelView] = field(default_factory=lambda: TTLCache(KEPT_VIEWS, KEPT_SECONDS))
    _lock: Lock = field(default_factory=Lock)

    def read(self, game_id: str, token: str, number: int, wait_for: Callable[[str], None]) -> PanelView:
        """An unchanged panel costs one glance. `wait_for` is given the id of a redraw that is under way."""
        glance = self.comics.store.glance(game_id)
        if glance is None or any(redraw.lease_until <= time.time() for redraw in glance.redraws):
            return self._in_full(game_id, token, number)  # Opening refuses it, or restarts the redraw.
        tokens.require(token, *glance.opened_by)
        for canvas in glance.canvases:
            if canvas.panel == number and canvas.status is PanelStatus.MUTATING and canvas.redraw_id:
                wait_for(canvas.redraw_id)
        state = game_id, number, glance.revision, glance.canvases, glance.settled, glance.revealed
        with self._lock:
            view = self._views.get(state)
        if view is None:
            view = self._in_full(game_id, token, number)
            with self._lock:
                self._views[state] = view
        return view

    def _in_full(self, game_id: str, token: str, number: int) -> PanelView:
        return self.present.panel(self.comics.open(game_id, token), number)
