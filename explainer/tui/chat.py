"""The chat screen: the conversation, the panels beside it, and the keys."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import ClassVar, Literal, TypeVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, OptionList
from textual.worker import Worker

from explainer.dialogue.acts import Act, Intent
from explainer.dialogue.choices import finding_choices, hypothesis_choices, state_choices
from explainer.dialogue.completion import Completer, Completion
from explainer.dialogue.conversation import Dialogue
from explainer.dialogue.front_end import Confirmation
from explainer.dialogue.outline import Branch
from explainer.dialogue.overview import Overview
from explainer.dialogue.reply import Reply
from explainer.dialogue.review import correction_choices
from explainer.dialogue.saving import export_report, export_transcript, save_case
from explainer.dialogue.talk import Talk
from explainer.prose.formats.text import write_text
from explainer.tui.checklist import Checklist
from explainer.tui.dialogs.confirm import Confirm
from explainer.tui.dialogs.paths import NameFile
from explainer.tui.dialogs.picker import Picker
from explainer.tui.follow_ups import FollowUps
from explainer.tui.messages import Say
from explainer.tui.panels.side import Side
from explainer.tui.prompt import Menu, Prompt
from explainer.tui.setup import Setup
from explainer.tui.status import SetupOffer, TitleBar, activity
from explainer.tui.threads import in_thread
from explainer.tui.transcript import ExchangeBox, Transcript

_T = TypeVar("_T")
_NARROW, _BROAD, _WIDE = 100, 126, 160  # columns

Panels = Literal["beside", "alone", "hidden"]


class Chat(Screen[None]):
    """The `FrontEnd` of its talk."""

    AUTO_FOCUS = "Prompt"
    HORIZONTAL_BREAKPOINTS = [(0, "-usual"), (_BROAD, "-broad"), (_WIDE, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "toggle_panels", "Panels"),
        Binding("f3", "set_up", show=False),
        Binding("f4", "review", show=False),
        Binding("ctrl+n", "edit_finding", "Add"),
        Binding("ctrl+z", "ask('undo')", "Undo"),
        Binding("ctrl+s", "save", "Save"),
        Binding("ctrl+o", "app.open", "Open"),
        Binding("ctrl+y", "copy_reply", show=False),
        Binding("ctrl+r", "export_report", show=False),
        Binding("escape", "escape", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]
    PALETTE: ClassVar = {
        "Add a finding": ("edit_finding", "Ctrl+N"),
        "Undo the last change": ("ask('undo')", "Ctrl+Z"),
        "Choose what to conclude about": ("choose_hypothesis", ""),
        "Set up the network's words and roles": ("set_up", "F3"),
        "Answer questions, best first": ("ask('interview')", ""),
        "Write a paragraph for a letter": ("ask('export', 'paragraph')", ""),
        "Copy the last reply": ("copy_reply", "Ctrl+Y"),
        "Export the report": ("export_report", "Ctrl+R"),
        "Export the transcript": ("export_transcript", ""),
        "Save the case": ("save", "Ctrl+S"),
        "Open an example, a network or a saved case": ("app.open", "Ctrl+O"),
        "Start a new case on this model": ("ask('reset')", ""),
        "Rearrange or hide the panels": ("toggle_panels", "F2"),
    }

    def __init__(self, dialogue: Dialogue, opens_setup: bool = False) -> None:
        super().__init__()
        self._opens_setup = opens_setup
        self._offer = SetupOffer()
        self._setting_up: Worker[None] | None = None
        self.transcript, self.follow_ups = Transcript(), FollowUps()
        self.title_bar, self.menu = TitleBar(), Menu()
        self.talk = Talk(dialogue, self)
        self.side, self.prompt = Side(), Prompt(self.menu, self._complete)
        self.checklist = Checklist(self.prompt)
        self._completer: Completer | None = None
        self._panels: Panels = "beside"
        self._usual_panels: Panels | None = None  # for a terminal of this width

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self._offer
        with Horizontal(id="body"):
            yield Vertical(self.transcript, self.checklist, self.follow_ups, id="conversation")
            yield self.side
        yield Container(self.menu, self.prompt, id="entry")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.set_interval(0.1, self._show_activity)
        self._carry_out(self.talk.open())
        if self._opens_setup:
            self.action_set_up()

    def on_resize(self, event: events.Resize) -> None:
        usual: Panels = "hidden" if event.size.width < _NARROW else "beside"
        if usual != self._usual_panels:
            self._usual_panels = usual
            self._set_panels(usual)

    def on_say(self, message: Say) -> None:
        request = message.request
        if isinstance(request, str):
            self.prompt.focus()
            self._carry_out(self.talk.say(request))
        else:
            self._carry_out(self.talk.do(request))

    def on_key(self, event: events.Key) -> None:
        """Typing goes to the input, wherever the focus is."""
        if event.is_printable and event.character and not self.prompt.has_focus:
            self.set_focus(self.prompt)
            self.prompt.insert_text_at_cursor(event.character)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.prompt.action_complete()

    def on_paste(self, event: events.Paste) -> None:
        """So does a paste."""
        if not self.prompt.has_focus:
            self.set_focus(self.prompt)
            self.prompt.post_message(events.Paste(event.text))

    def on_checklist_toggled(self, message: Checklist.Toggled) -> None:
        self._carry_out(self.talk.amend(message.act))

    @work
    async def on_checklist_correct(self, message: Checklist.Correct) -> None:
        choices = correction_choices(self.talk.dialogue.case, message.variable)
        act = await self.app.push_screen_wait(Picker(choices))
        if act:
            self._carry_out(self.talk.amend(act))

    def action_review(self) -> None:
        if self.checklist.display:
            self._show_conversation()
            self.checklist.focus()

    def action_ask(self, intent: str, topic: str = "") -> None:
        self.post_message(Say(Act(Intent(intent), topic=topic)))

    def action_escape(self) -> None:
        if self.talk.queue.is_busy:
            self.talk.queue.cancel()
            return
        self._show_conversation()
        self.prompt.focus()

    def action_page(self, step: int) -> None:
        self.transcript.scroll_relative(y=step * (self.transcript.size.height - 2), animate=False)

    def action_toggle_panels(self) -> None:
        cycle: list[Panels] = ["alone", "hidden"]
        if self._usual_panels == "beside":
            cycle.append("beside")
        self._set_panels(cycle[(cycle.index(self._panels) + 1) % len(cycle)])

    def action_build_argument(self) -> None:
        self.talk.expect_outline()
        self._update_outline()

    def action_copy_reply(self) -> None:
        replies = self.transcript.replies
        if replies:
            self.app.copy_to_clipboard(write_text(replies[-1].answer))
            self.notify("Copied the last reply.", timeout=2)

    @work
    async def action_edit_finding(self, variable: str | None = None) -> None:
        case = self.talk.dialogue.case
        variable = variable or await self.app.push_screen_wait(Picker(finding_choices(case)))
        if not variable:
            return
        act = await self.app.push_screen_wait(Picker(state_choices(case, variable)))
        if act:
            self.post_message(Say(act))

    @work
    async def action_choose_hypothesis(self) -> None:
        variable = await self.app.push_screen_wait(Picker(hypothesis_choices(self.talk.dialogue.case)))
        if variable:
            self.post_message(Say(Act(Intent.SET_HYPOTHESIS, variables=(variable,))))

    def action_set_up(self) -> None:
        if self._setting_up is None or self._setting_up.is_finished:
            self._setting_up = self._set_up()

    @work
    async def _set_up(self) -> None:
        draft = await self.talk.start_setup()
        if draft is None:
            return
        saved = await self.app.push_screen_wait(Setup(draft, self, self.talk.dialogue.level))
        if saved:
            self._carry_out(self.talk.reword(saved.network, saved.notice, saved.act))

    def action_save(self) -> None:
        self._carry_out(save_case(self.talk))

    def action_export_report(self) -> None:
        self._carry_out(export_report(self.talk))

    def action_export_transcript(self) -> None:
        self._carry_out(export_transcript(self.talk))

    async def compute(self, work: Callable[[], _T]) -> _T:
        return await in_thread(work)

    def begin_exchange(self, question: str) -> ExchangeBox:
        return self.transcript.begin(question)

    def show_reply(self, reply: Reply, overview: Overview) -> None:
        self.follow_ups.offer(reply.follow_ups)
        self.side.show(overview)
        if self.checklist.has_focus and not overview.review:
            self.prompt.focus()
        self.checklist.show(overview.review)
        self._offer.show(overview.case.network)
        self.title_bar.show(overview, with_leader=not self.side.display)
        if reply.ends:
            self.app.call_later(self.app.run_action, "quit")

    def show_outline(self, branches: tuple[Branch, ...]) -> None:
        self.side.argument.show(branches)

    def show_instead_of_outline(self, notice: str) -> None:
        self.side.argument.show_instead(notice)

    async def confirm(self, confirmation: Confirmation) -> str | None:
        return await self.app.push_screen_wait(Confirm(confirmation))

    async def ask_for_path(self, heading: str, note: str, suggestion: Path) -> Path | None:
        return await self.app.push_screen_wait(NameFile(heading, note, str(suggestion)))

    @work
    async def _carry_out(self, request: Awaitable[None]) -> None:
        self._show_conversation()
        await request
        self._update_outline()

    @work
    async def _update_outline(self) -> None:
        if self.side.display:
            await self.talk.update_outline()

    def _show_activity(self) -> None:
        words = activity(self.talk.queue)
        if words or self.prompt.border_title:
            self.prompt.border_title = words or None

    def _show_conversation(self) -> None:
        if self._panels == "alone" and self._usual_panels:
            self._set_panels(self._usual_panels)

    def _set_panels(self, panels: Panels) -> None:
        self._panels = panels
        self.side.display = panels != "hidden"
        self.set_class(panels == "alone", "-panels-alone")
        self.set_focus(self.side.argument if panels == "alone" else self.prompt)
        self._update_outline()
        if self.talk.overview:
            self.title_bar.show(self.talk.overview, with_leader=panels == "hidden")

    @work(exit_on_error=False)
    async def _warm_up(self) -> None:
        await in_thread(self.talk.dialogue.warm_up)

    def _complete(self, typed: str) -> Sequence[Completion]:
        overview = self.talk.overview
        if overview is None:
            return ()
        if self._completer is None or self._completer.network is not overview.case.network:
            self._completer = Completer(overview.case.network)
            self._warm_up()
        return self._completer.complete(typed, (*self.follow_ups.lines, *overview.questions))
