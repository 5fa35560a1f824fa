"""`Dialogue`: reads a line, answers each request in it, and keeps the state between lines."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from explainer.api import Explanation, Folder
from explainer.argument.inquiry import Inquiry
from explainer.dialogue.access import NO_FILES, FileAccess
from explainer.dialogue.acts import Act, Intent
from explainer.dialogue.answers import answer, guidance, notes, storage
from explainer.dialogue.reply import Reply
from explainer.dialogue.review import ReviewRow, review_rows
from explainer.dialogue.setup.rewording import reworded, without_observable
from explainer.dialogue.state import State, examine, have_same_findings
from explainer.dialogue.state_records import read_state, write_state
from explainer.dialogue.transcript import exchange
from explainer.dialogue.turn import NoHypothesis, Turn
from explainer.model.case import Case, require_case
from explainer.model.errors import Cancelled, ExplainerError, ImpossibleFindingsError, LimitError
from explainer.model.network import Network, require_network
from explainer.model.progress import ProgressCallback, watching
from explainer.prose.document import Document
from explainer.prose.environment import Blocks
from explainer.prose.wording import LEVELS, require_choice

if TYPE_CHECKING:
    from explainer.dialogue.understanding import Understander

LONGEST_LINE = 10_000  # a letter of three pages
_FOLLOW_UPS = 4
_HISTORY = 20


class Dialogue:
    """Bad input gets a reply, not an exception. Only a progress callback's `Cancelled` passes through.

    `files` is the folder in which lines may save, export and load. Without it they reach no file.
    """

    def __init__(
        self,
        case: Case,
        level: str = "standard",
        templates: Folder = None,
        *,
        files: Folder | FileAccess = None,
    ) -> None:
        require_case(case)
        require_choice("level", level, LEVELS)
        self._set_up(State(case, examine(case), saved=case, level=level), templates, files)

    @classmethod
    def from_dict(
        cls,
        state: object,
        network: Network,
        *others: Network,
        templates: Folder = None,
        files: Folder | FileAccess = None,
    ) -> "Dialogue":
        """Take up a conversation from what `to_dict` gave, which may have passed through anyone's hands.

        `network` is the one on which it opened. `others` are any that it has since loaded from files.
        """
        for each in (network, *others):
            require_network(each)
        dialogue = cls.__new__(cls)
        dialogue._set_up(read_state(state, (network, *others), _access(files)), templates, files)
        return dialogue

    def _set_up(self, state: State, templates: Folder, files: Folder | FileAccess) -> None:
        self.templates = templates
        self._last_read: tuple[State, str, Sequence[Act]] | None = None
        self._state, self._files, self._blocks = state, _access(files), Blocks(templates)

    def to_dict(self, transcript: bool = True) -> dict[str, Any]:
        """All that the conversation remembers. The transcript is most of its size."""
        if transcript:
            return write_state(self._state, self._files)
        return write_state(replace(self._state, transcript=()), self._files)

    @property
    def case(self) -> Case:
        return self._state.case

    @property
    def level(self) -> str:
        return self._state.level

    @property
    def explanation(self) -> Explanation | None:
        """Of the case as it stands, sharing the dialogue's work; None while there is no hypothesis."""
        return Explanation(self._state.inquiry) if self._state.inquiry else None

    @property
    def before(self) -> Explanation | None:
        """Of the same question before the findings last changed; None if it was not being asked then."""
        return Explanation(self._state.before) if self._state.before else None

    @property
    def unsaved(self) -> bool:
        return self._state.unsaved

    @property
    def path(self) -> Path | None:
        """The file that this case was loaded from or saved to in this dialogue."""
        return self._state.path

    @property
    def transcript(self) -> Document:
        """Every request so far, with its reply."""
        return self._state.transcript

    @property
    def review(self) -> tuple[ReviewRow, ...]:
        """The checklist of a note's findings; empty unless some are waiting."""
        if not self._state.proposed:
            return ()
        return tuple(review_rows(self.case, self._state.proposed, self._state.set_aside))

    def open(self, progress: ProgressCallback | None = None) -> Reply:
        """What to say before the user says anything."""
        return self._reply([Act(Intent.DIAGNOSE)], progress, guidance.greet)

    def say(self, text: str, progress: ProgressCallback | None = None) -> Reply:
        line = str(text).strip()
        respond = _refuse_long_line if len(line) > LONGEST_LINE else answer
        return self._reply(self.read(text), progress, respond, line[:LONGEST_LINE])

    def do(self, *acts: Act, progress: ProgressCallback | None = None, question: str = "") -> Reply:
        """Answer requests that need no understanding, such as a click. `question` is for the transcript."""
        return self._reply(acts, progress, question=question)

    def amend(self, act: Act) -> Reply:
        """Tick, untick or correct a row of `review`, without listing it all again."""
        return self._reply([act], None, notes.amend_silently)

    def words_for(self, act: Act) -> str:
        """What a user might type to make this request."""
        return Turn(self._state, self._blocks, self._files).request(act)

    def save(self, path: str | PathLike[str]) -> Reply:
        """Write the case file, replacing any file of that name. `files` limits lines, not this call."""

        def save(turn: Turn, act: Act) -> None:
            storage.save_to(turn, Path(path))
            notes.remind(turn, act)

        return self._reply([Act(Intent.SAVE)], None, save)

    def reword(self, network: Network) -> None:
        """Go on with the same findings and history, on the same network with another phrasebook."""
        self._state = reworded(without_observable(self._state), network)

    def warm_up(self) -> None:
        """Do now what the first typed line would wait for. Another thread may call it."""
        _understander(self.case.network).warm_up()

    def read(self, text: str) -> Sequence[Act]:
        """What `say` would take a line to mean. Nothing changes."""
        pasted = str(text).strip(" \r\n")  # a tab at either end is an empty cell of a table
        text = pasted.strip()
        if len(pasted) > LONGEST_LINE:
            return [Act(Intent.CLARIFY)]
        if text in self._state.offered:
            return [self._state.offered[text]]
        if self._last_read and self._last_read[0] is self._state and self._last_read[1] == pasted:
            acts = self._last_read[2]  # a front end reads a line before it says it, and a long note is slow
        else:
            acts = _understander(self.case.network).read(pasted, self._state.context)
            self._last_read = self._state, pasted, acts
        if not self.case.hypothesis and not self._state.question:
            named = _bare_variables(acts)
            if named:
                return [Act(Intent.SET_HYPOTHESIS, variables=named)]
        return acts

    def _reply(
        self,
        acts: Sequence[Act],
        progress: ProgressCallback | None,
        respond: Callable[[Turn, Act], None] = answer,
        question: str = "",
    ) -> Reply:
        turn = Turn(self._state, self._blocks, self._files)
        first_error = None
        with watching(progress):
            for position, act in enumerate(acts, 1):
                turn.following = acts[position:]
                is_stray = turn.case.network is not self.case.network and not _fits(act, turn.case.network)
                error = _attempt(_refuse_stray if is_stray else respond, turn, act)
                first_error = first_error or error
                if not is_stray:
                    turn.remember(history=(*turn.state.history[-_HISTORY:], act))
        document, offered = tuple(turn.document), _follow_ups(turn)
        self._state = replace(
            turn.state,
            before=_before(self._state, turn.case),
            offered=offered,
            introduced=frozenset(turn.reader.introduced),
            transcript=self.transcript + exchange(question, document),
        )
        return Reply(
            document,
            tuple(acts),
            tuple(offered),
            first_error,
            turn.ends,
            proposed=tuple(each for each in turn.state.proposed if each.ticked),
            unticked=tuple(each for each in turn.state.proposed if not each.ticked),
            set_aside=turn.state.set_aside,
        )


def _access(files: Folder | FileAccess) -> FileAccess:
    if files is None:
        return NO_FILES
    return files if isinstance(files, FileAccess) else FileAccess.within(files)


def _follow_ups(turn: Turn) -> dict[str, Act]:
    """A few, by their words; but every answer to a question of ours is offered."""
    most = _FOLLOW_UPS
    if turn.state.question or turn.state.choices:
        most = max(most, len(turn.offers))
    offers = {turn.request(act): act for act in (*turn.offers, *guidance.usual_offers(turn))}
    return dict(islice(offers.items(), most))


def _before(state: State, case: Case) -> Inquiry | None:
    """What to compare `case` with, when one reply has led to it from `state`."""
    if not state.case.asks_the_same(case):
        return None
    is_same_model = (state.case.interventions, state.case.priors) == (case.interventions, case.priors)
    if not is_same_model or not have_same_findings(state.case, case):
        return state.inquiry
    return state.before


@lru_cache(maxsize=8)
def _understander(network: Network) -> "Understander":
    """Imported on first use, as the opening answer does not need it."""
    from explainer.dialogue.understanding import Understander

    return Understander(network)


def _attempt(respond: Callable[[Turn, Act], None], turn: Turn, act: Act) -> ExplainerError | None:
    """Answer one request, or leave the state as it was and say what went wrong."""
    state, said, offers = turn.state, len(turn.document), list(turn.offers)
    try:
        respond(turn, act)
    except NoHypothesis:
        turn.remember(interviewing=False)
        guidance.ask_for_hypothesis(turn)
    except Cancelled:
        raise
    except ExplainerError as error:
        turn.state, turn.offers = state, offers
        del turn.document[said:]
        conflict = error.conflict if isinstance(error, ImpossibleFindingsError) else None
        turn.write("changes.refused", conflict=conflict, problem=str(error))
        return error
    return None


def _bare_variables(acts: Sequence[Act]) -> tuple[str, ...]:
    """The variables of a line that does nothing but name them."""
    if any(act.intent is not Intent.CLARIFY for act in acts):
        return ()
    return tuple(variable for act in acts for variable in act.variables)


def _fits(act: Act, network: Network) -> bool:
    try:
        act.require_usable(network)
    except ExplainerError:
        return False
    return True


def _refuse_stray(turn: Turn, act: Act) -> None:
    """A line is read against one network, but a request early in it may load another."""
    raise ExplainerError(f"Part of that line is not about {turn.case.network.name}, which is now open.")


def _refuse_long_line(turn: Turn, act: Act) -> None:
    raise LimitError(f"That line is too long: the limit is {LONGEST_LINE:,} characters.")
