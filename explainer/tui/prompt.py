"""The input line, with its history and its menu of completions."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList

from explainer.dialogue.completion import Completion
from explainer.model.text import printable
from explainer.tui.fitted import MUTED, literal, row
from explainer.tui.line_input import LineInput
from explainer.tui.messages import Say

_LINE_END, _TAB = "↵", "⇥"


class Menu(OptionList, can_focus=False):
    """Nothing is highlighted until an arrow is pressed, so that Enter sends the line as it was typed."""

    BORDER_SUBTITLE = "Tab completes"
    completions: Sequence[Completion] = ()

    def show(self, completions: Sequence[Completion]) -> None:
        if completions or self.completions:
            self.completions = completions
            self.set_options([row(literal(c.label), tail=literal(c.note, MUTED)) for c in completions])
            self.display = bool(completions)


class Prompt(LineInput):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("tab", "complete", show=False),
        Binding("escape", "close_menu", show=False),
    ]

    def __init__(self, menu: Menu, complete: Callable[[str], Sequence[Completion]]) -> None:
        super().__init__(
            placeholder="Ask a question, tell me a finding or paste a note", select_on_focus=False
        )
        self.cursor_blink = False
        self._menu, self._complete = menu, complete
        self._lines = [""]  # those sent, then the one being written
        self._place = 0
        self._completed = ""  # the line that the menu is up to date with

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._update_menu()

    def as_one_line(self, pasted: str) -> str:
        """A note's layout bears on its meaning, so each tab and line's end is kept, as a mark."""
        return printable(_LINE_END.join(pasted.replace("\t", _TAB).splitlines()))

    def on_blur(self) -> None:
        self._menu.show(())

    async def action_submit(self) -> None:
        self._update_menu()
        if self._menu.completions and self._menu.highlighted is not None:
            self.action_complete()
            return
        line = self.value.strip(f" {_LINE_END}")
        if not line:
            return
        sent = self._lines[:-1]
        if not sent or sent[-1] != line:
            sent.append(line)
        self._lines, self._place = [*sent, ""], len(sent)
        self.value = ""
        self.post_message(Say(line.replace(_LINE_END, "\n").replace(_TAB, "\t")))

    def action_complete(self) -> None:
        self._update_menu()
        if not self._menu.completions:
            raise SkipAction
        self._put(self._menu.completions[self._menu.highlighted or 0].line)

    def action_close_menu(self) -> None:
        if not self._menu.completions:
            raise SkipAction
        self._menu.show(())

    def action_step(self, step: int) -> None:
        self._update_menu()
        if self._menu.completions and step > 0:
            self._menu.action_cursor_down()
        elif self._menu.completions:
            self._menu.action_cursor_up()
        elif 0 <= self._place + step < len(self._lines):
            if self._place == len(self._lines) - 1:
                self._lines[-1] = self.value
            self._place += step
            self._put(self._lines[self._place])
            self._completed = self.value  # a menu here would take the arrows

    def _update_menu(self) -> None:
        if self.value != self._completed:
            self._completed = self.value
            self._menu.show(self._complete(self.value) if self.cursor_at_end else ())

    def _put(self, line: str) -> None:
        self.value = printable(line)
        self.cursor_position = len(line)
