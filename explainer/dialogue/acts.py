"""What a line means: the contract between understanding and the conversation."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import chain
from typing import Any

from explainer.dialogue.records import RecordReader, RecordWriter, require_bounded_json
from explainer.model.case import Case
from explainer.model.errors import ExplainerError
from explainer.model.findings import States, as_tuple, read_finding
from explainer.model.network import Network, require_network


class Intent(StrEnum):
    """The comment on each gives an example line, and the slots of `Act` that it uses.

    A "diagnosis" below is an assignment to hypothesis variables; where one may be empty, it means the leader.
    """

    # The conclusion
    DIAGNOSE = auto()  # "what is it?"
    WHY = auto()  # "why?" assign, only where the user names a conclusion that does lead
    SHORT_REASON = auto()  # "which findings are enough on their own?", "the reason in short"
    ALTERNATIVES = auto()  # "what else could it be?"
    CONFIDENCE = auto()  # "how sure are you?"
    WHY_NOT = auto()  # "why not Fallot?" assign: the rival or group; empty means the runner-up
    TYPICAL = auto()  # "what does a textbook Fallot look like?" assign: a diagnosis
    USUAL_LEVEL = auto()  # "is he worse than the average driver?" assign: a diagnosis
    # "Chance of a raised ALT?": assign. "How might the X-ray come out?": variables.
    # "Chance of TB or cancer?": assign, either. "Heart or lungs?": rivals, a group of states for each side.
    # "What would the X-ray show if it is TGA?": variables, with the diagnosis or any supposition in given.
    PROBABILITY = auto()

    # Many faults
    RANK = auto()  # "rank the faults", "the top three faults". count
    # "Does the flat battery explain the lights away?" rivals: none, one or two faults; variables: findings
    EXPLAINS_AWAY = auto()
    UNEXPLAINED = auto()  # "what does that leave unexplained?" assign: a fault; empty means the leading one

    # Trust
    RELIABILITY = auto()  # "how reliable is this?", "how far can I trust it?"
    SENSITIVITY = auto()  # "which of the model's figures does it hang on?" variables: only their figures
    COHERENCE = auto()  # "do the findings fit together?", "is this case unusual?"
    IF_WRONG = auto()  # "what if the ECG is wrong?" variables; none means any finding
    HIDDEN_FACTORS = auto()  # "which hidden factors does this rest on?"

    # One finding or test
    RELEVANCE = auto()  # "does the birth history matter?", "is the scan worth its cost?" variables
    INFLUENCE = auto()  # "how much does the age count?" variables
    # "Why does the alk phos barely count?", "why would a city LOWER his risk?" variables; rivals: a diagnosis
    WHY_FINDING = auto()
    # "Likelihood ratio of jaundice?", "sensitivity and specificity of AMA for PBC?"
    # variables, or assign for one result; rivals: a diagnosis
    LIKELIHOOD_RATIO = auto()
    # "How high would the ALT have to be for hepatitis?" variables: the one read; upward: false for "how low";
    # assign: the diagnosis wanted, or thresholds: the one chance to cross; neither means any change
    READING_NEEDED = auto()

    # What is still to be found out
    DEFEATERS = auto()  # "what could change it?"
    IRRELEVANT = auto()  # "what can I skip?"
    NEXT_TEST = auto()  # "what should I check next?"
    BEST_PAIR = auto()  # "which two tests are best together?" variables: those to choose from, if named
    COMPARE_TESTS = auto()  # "X-ray first or ECG first?" variables
    SEPARATE = auto()  # "which test separates TGA from PAIVS?" rivals: none, one (against the leader) or two
    CAN_STOP = auto()  # "can I stop testing?"
    REACH = auto()  # "how high or low could the risk go?" variables: the tests, if named; assign: a diagnosis
    STABILITY = (
        auto()
    )  # "how likely is it to stand once everything is tested?" variables: the tests, if named
    INTERVIEW = auto()  # "ask me questions"
    SKIP = auto()  # "don't know", in answer to a question of ours

    # Supposing
    # "What if the film is plethoric?" assign, readings; or variables alone for "what if we did not know ...".
    # Its topic is "acting" where the line speaks of doing something, not of finding it.
    WHAT_IF = auto()
    WHAT_IF_SET = auto()  # "what if we intervene and set bronchitis to yes?" assign
    REINSTATE = auto()  # "what would bring it back?" assign: a defeater; empty means the last one supposed

    # Deciding
    # "We refer above 10%". thresholds, none to drop them; actions; assign: the risks, if not all
    SET_THRESHOLDS = auto()
    # "What would get it under 5%?" thresholds: the one chance to cross; upward; assign: the risk, if named
    TARGET = auto()
    WHY_NOT_ACTION = auto()  # "why not refer?" actions: the one asked about; none means the nearest
    COMPARE_TREATMENTS = auto()  # "compare the treatments". variables; none means all
    INTERVENE = auto()  # "give chemotherapy". assign

    # Changing the case
    OBSERVE = auto()  # "ECG shows LVH", "lower body O2 4.2". assign, readings
    # "The CT is equivocal, 60% enlarged". assign: one variable; chance, empty for a mere "probably"
    OBSERVE_UNCERTAIN = auto()
    RULE_OUT = auto()  # "echo has excluded TGA". assign: states of a hypothesis variable with three or more
    RETRACT = auto()  # "forget the grunting". variables
    UNAVAILABLE = auto()  # "I cannot get an X-ray". variables
    AVAILABLE = auto()  # "I can get an X-ray after all". variables
    OBSERVABLE = auto()  # "only age and grunting can be observed". variables
    SET_HYPOTHESIS = auto()  # "diagnose the lung parenchyma". variables
    SET_RISK = auto()  # "the risk I care about is a severe accident". assign
    SET_RULE = auto()  # "go by each fault's own chance from now on". topic: ranking or likeliest
    # "TB is 5% here": assign, chance. "It is twice as common here": assign (a diagnosis), factor.
    # "Go back to the model's own prevalence": neither; variables, or none for all.
    SET_PRIOR = auto()
    UNDO = auto()  # "undo"
    RESET = auto()  # "new baby: 5 days old". assign, readings: the first findings of the new case
    WHAT_CHANGED = auto()  # "what changed?"

    # A note, and its review. The last three need `Context.proposed`.
    NOTE = auto()  # a pasted letter, lab panel, ticket or form. proposed, set_aside. It records nothing
    # "Yes", "yes, but not the spleen", "yes, but the ALT was 320". variables: those to leave out;
    # assign, readings: corrections, additions, and those to tick again; topic: "new_case" to start one
    ACCEPT = auto()
    AMEND = auto()  # "untick the spleen", "the ALT was 320". As ACCEPT, but the review stays open
    DISCARD = auto()  # "no, record none of that"

    # Looking things up
    SHOW_CASE = auto()  # "show the findings"
    DEFINE = auto()  # "what is PVSAT?", "what feeds into cardiac output?" variables; assign for a state
    SHOW_TABLE = auto()  # "show me the table for SHUNT". variables
    LIST_VARIABLES = auto()  # "list the blood tests". text: words to filter by
    # "Who built this model?" Its topic is "accuracy" for "is it validated?" or "how often is it right?",
    # and "version" for "which version produced this?"
    SOURCE = auto()
    GLOSSARY = auto()  # "what is a defeater?" topic: one of GLOSSARY
    EXPLAIN_FIGURE = auto()  # "what does the 47% mean?" chance; empty for "what do these numbers mean?"

    # Steering and keeping
    MORE = auto()  # "more"
    SIMPLER = auto()  # "simpler"
    NUMBERS = auto()  # "show the numbers"
    PREFER = auto()  # "only show two". count: items to list; size: the largest combination; 0 is the default
    EXPORT = auto()  # "write a paragraph". topic: page, paragraph, sentence or transcript; text: a file name
    SAVE = auto()  # "save as baby.yaml". text: a file name, if one was given
    LOAD = auto()  # "load baby". text: a file, example or network name, if one was given
    # "Remember that itchy means itching". word; variables: the one it names, or assign: the one state
    KEEP_WORD = auto()
    HELP = auto()  # "help"
    QUIT = auto()  # "that's all"

    # Not acted on
    # Asks back. choices: what the line may have meant, nearest first; with word, where they are the nearest
    # candidates for a word that is not known. Or variables: those that lack a state; text: a value that could
    # not be used. Its topic is "what_if" where the missing state belongs to a supposition, and "threshold"
    # where a threshold is missing.
    CLARIFY = auto()
    # Declines. topic: treatment, small_talk, not_in_model, language or unsupported; text: what is lacking;
    # variables: the nearest that the model has; choices: the nearest requests that can be answered;
    # set_aside: a plan or another's finding, which is not recorded
    OUT_OF_SCOPE = auto()


GLOSSARY = (
    "conclusion",
    "finding",
    "hypothesis",
    "defeater",
    "relevant",
    "map_independent",
    "rel_strength",
    "avg_rel",
    "frugal",
    "base_rate",
    "d_separated",
    "risk",
    "threshold",
    "reach",
    "stability",
    "likelihood_ratio",
    "undercutter",
    "explaining_away",
    "either_way",
)


@dataclass(frozen=True)
class Proposal:
    """A finding read from a note, which waits for "yes". A note gives at most one for a variable."""

    variable: str
    state: States
    words: str  # those of the note that it came from
    reading: str = ""  # as in `Act.readings`, where a number gave the state
    ticked: bool = True  # false for one that is offered, but that "yes" alone does not record
    corrected: bool = False  # the user gave this state, in the review


class Why(StrEnum):
    """Why a mention in a note is no finding."""

    QUERY = auto()  # "?TB", "we suspect cholecystitis"
    PLAN = auto()  # "arrange an ECG", "to exclude malignancy"
    SUPPOSED = auto()  # "if the ECG shows LVH"
    UNCERTAIN = auto()  # "possibly enlarged"
    RELATIVE = auto()  # "his brother died of lung cancer", or anyone else
    PAST = auto()  # "jaundiced as a child", "initially read as normal"
    CONFLICT = auto()  # the note says two things of it
    NO_STATE = auto()  # it is named with no value, or with one that could not be placed
    NOT_IN_MODEL = auto()  # "pH 7.33"


@dataclass(frozen=True)
class SetAside:
    words: str
    why: Why
    variable: str = ""  # what it mentions, if the model has that


@dataclass(frozen=True)
class Act:
    """One request. Variables and states are ids."""

    intent: Intent
    assign: Mapping[str, States] = field(default_factory=dict)
    variables: tuple[str, ...] = ()
    readings: Mapping[str, str] = field(default_factory=dict)
    given: Mapping[str, States] = field(default_factory=dict)
    rivals: tuple[Mapping[str, States], ...] = ()
    choices: tuple["Act", ...] = ()  # what an unclear line may have meant
    unused: tuple[str, ...] = ()  # parts of the line that looked like findings but could not be used
    lacks_unit: bool = False  # `text` is a number that could be in either of two units
    either: bool = False  # a chance is asked of any of `assign`, not of all of it together
    corrects: bool = False  # "no, I meant ...": takes the place of the previous request
    thresholds: tuple[str, ...] = ()  # as typed, in rising order: "10%"
    actions: tuple[str, ...] = ()  # with thresholds, one for each band
    upward: bool = False
    chance: str = ""  # as typed: "60%", "1 in 20"
    factor: float | None = None  # 2.0 for "twice as common", 0.5 for "half as common"
    word: str = ""  # the user's own word for something, which the phrasebook lacks
    proposed: tuple[Proposal, ...] = ()  # in the note's order
    set_aside: tuple[SetAside, ...] = ()
    topic: str = ""
    text: str = ""
    count: int | None = None
    size: int | None = None

    def to_dict(self) -> dict[str, Any]:
        """`assign` and `variables` are always there; the other slots only where they are used."""
        return {"intent": self.intent.value, "assign": {}, "variables": [], **RecordWriter().write(self)}

    @classmethod
    def from_dict(cls, record: object, network: Network) -> "Act":
        """The reverse of `to_dict`, for a record from anyone."""
        require_network(network)
        require_bounded_json(record, "act")
        act: Act = RecordReader().read(cls, record, ("act",))
        act.require_usable(network)
        return act

    def require_usable(self, network: Network) -> None:
        """Refuse an act that names what the network lacks, or that no line could have meant."""
        require_known(network, (*self.variables, *self.readings), self.assign, self.given, *self.rivals)
        require_reviewable(network, self.proposed, self.set_aside)
        if not all(self.rivals):
            raise ExplainerError("Each of an act's rivals must name a state.")
        if self.actions and self.thresholds and len(self.actions) != len(self.thresholds) + 1:
            raise ExplainerError("An act needs one more action than it has thresholds.")
        if self.choices and self.text and not self.variables:
            raise ExplainerError("An act that offers choices for a value must name its variable.")
        for choice in self.choices:
            choice.require_usable(network)


@dataclass(frozen=True)
class Context:
    """What a line may lean on."""

    case: Case
    leader: Mapping[str, str] = field(default_factory=dict)
    history: tuple[Act, ...] = ()  # the user's earlier acts, oldest first
    question: Act | None = None  # what we asked: an act lacking only the state of its one variable
    choices: tuple[Act, ...] = ()  # what we offered, for "the first", "the report" or "yes"
    mentioned: tuple[str, ...] = ()  # the variables that our last reply put forward, chief first
    proposed: tuple[Proposal, ...] = ()  # the list under review, numbered from 1 for the user


def require_reviewable(network: Network, proposed: Sequence[Proposal], set_aside: Sequence[SetAside]) -> None:
    findings = {proposal.variable: proposal.state for proposal in proposed}
    if len(findings) < len(proposed):
        raise ExplainerError("A note may propose only one finding for a variable.")
    require_known(network, (mention.variable for mention in set_aside if mention.variable), findings)
    for proposal in proposed:
        if proposal.reading:
            read_finding(network, proposal.variable, proposal.reading)


def require_known(network: Network, variables: Iterable[str], *assignments: Mapping[str, States]) -> None:
    """Only ids will do: labels and synonyms are for typed lines."""
    for variable in chain(variables, *assignments):
        if variable not in network.variables:
            raise ExplainerError(f"{network.name} has no variable with the id {variable!r:.60}.")
    for assignment in assignments:
        for variable, states in assignment.items():
            named = as_tuple(states)
            if not named or not set(named) <= set(network[variable].states):
                raise ExplainerError(f"{variable} has no state with the id {states!r:.60}.")
