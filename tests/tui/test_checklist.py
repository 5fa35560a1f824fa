"""A note, pasted and reviewed on the screen."""

from textual import events

from explainer import Case, Dialogue
from tests.dialogue.notes import NOTE
from tests.support import bundled
from tests.tui.driving import SMALL, asynchronous, using

PASTED = "O/E jaundiced\r\nALT\t230\r\n\r\nPlan: tap\r\n"


class Reader(Dialogue):
    def read(self, text):
        return [NOTE] if text == "O/E jaundiced\nALT\t230\n\nPlan: tap" else super().read(text)


async def paste(user):
    user.app.post_message(events.Paste(PASTED))
    await user.settle()
    await user.settle()
    await user.press("enter")


@asynchronous
async def test_a_pasted_note_is_ticked_corrected_and_recorded():
    async with using(Reader(Case(bundled("hepar2"), ["Cirrhosis"])), SMALL) as user:
        await paste(user)
        assert user.sees("[x] Jaundice") and user.sees("[b]tipped") and not user.case.evidence
        await user.press("f4", "space")
        assert user.sees("[ ] Jaundice") and len(user.chat.transcript.replies) == 2
        await user.press("down", "right")
        await user.enter("40")
        await user.settle()
        await user.press("enter")
        assert user.case.evidence == {"alt": "a99_35", "spleen": "present"}
        assert not user.sees("From the note") and user.chat.prompt.has_focus


@asynchronous
async def test_a_click_unticks_and_quitting_asks_first():
    async with using(Reader(Case(bundled("hepar2"), ["Cirrhosis"]))) as user:
        await user.press("tab")
        await paste(user)
        await user.click("[x] Jaundice")
        assert [row.ticked for row in user.chat.talk.overview.review][:3] == [False, True, True]
        await user.press("ctrl+q")
        assert user.sees("neither recorded nor saved")


@asynchronous
async def test_a_line_typed_at_the_checklist_keeps_its_spaces_and_ticks_nothing():
    async with using(Reader(Case(bundled("hepar2"), ["Cirrhosis"])), SMALL) as user:
        await paste(user)
        await user.press("f4")
        for character in "show the findings":
            user.app.post_message(events.Key(character.replace(" ", "space"), character))
        user.app.post_message(events.Key("enter", None))
        await user.until(lambda: user.chat.transcript.replies[2:])
        assert user.chat.transcript.replies[2].question == "show the findings" and not user.case.evidence
        assert [row.ticked for row in user.chat.talk.dialogue.review][:3] == [True] * 3
