"""What a board's Tools menu opens. Each is imported on first use."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..board.controller import ToolWanted
from ..board.wire import Reply

if TYPE_CHECKING:
    from .base import ScreenWidget


def use_tool(widget: ScreenWidget[Any, Any], wanted: ToolWanted) -> Reply:
    controller = wanted.controller
    if wanted.tool == "edit":
        editor = import_module(".editor", __package__).Editor
        widget.show_guest(editor.of_position(controller.history, controller.viewer))
    return {}
