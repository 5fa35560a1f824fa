"""Tables and forms, pasted as their programs copy them."""

import pytest

from explainer import Case, Dialogue
from tests.dialogue.understanding.support import opened
from tests.support import bundled

LOAN = {
    "Default": ("no", "yes"),
    "sector": ("retail", "hospitality", "construction"),
    "tax_arrears": ("yes", "no"),
    "bounced_payments": ("yes", "no"),
}


def accepted(dialogue, note):
    dialogue.say(note)
    dialogue.say("yes")
    return dialogue.case.evidence


@pytest.mark.parametrize(
    "note",
    [
        "sector,tax_arrears,bounced_payments\r\nretail,no,yes\r\n",
        "sector; tax_arrears; bounced_payments\nretail; N; Y",
        "sector,tax_arrears,bounced_payments\ntext,flag,flag\nretail,no,yes",
        "Field,Value\nsector,retail\nThey have no tax arrears, but payments have bounced",
        "Applicants\nid\tsector\ttax_arrears\tbounced_payments\nA17\tretail\t0\t1",
        "\tsector\ttax_arrears\tbounced_payments\n0\tretail\tno\tyes",
        "   sector  tax_arrears  bounced_payments\n0  retail           no               yes",
        "| Sector | Tax arrears | Bounced payments |\n|---|---|---|\n| Retail | No | Yes |",
        "sector,retail\ntax_arrears,N\nbounced_payments,Y",
        "Sector\nRetail\n\nTax arrears\nNo\n\nAny bounced payments?\nYes",
        "Sector: retail\nTax arrears (Y/N): N\nBounced payments? (yes/no) yes",
        "Field,Expected,Value\nsector,hospitality,retail\ntax_arrears,yes,no\nbounced_payments,no,yes",
        "Sector: retail\nQ: Any tax arrears?\nA: No, never.\nQ: Any bounced payments?\nA: Yes",
        "Sector: retail\nDenies:\n- lawsuits\n- tax arrears\nBounced payments: yes",
        "Sector: retail\nNegative for\nlawsuits\ntax arrears\n\nBounced payments\nYes",
        "Sector: retail\n☐ tax arrears\n☑ bounced payments",
    ],
)
def test_every_layout_gives_the_same_findings(note):
    assert accepted(opened(LOAN), note) == {
        "sector": "retail",
        "tax_arrears": "no",
        "bounced_payments": "yes",
    }


@pytest.mark.parametrize(
    "note",
    [
        "sector\ttax_arrears\tbounced_payments\nretail\t\t",
        "\ttax_arrears\tsector\tbounced_payments\n0\t\tretail\t",
        "Sector: retail\nTax arrears: Yes / No\nBounced payments Y/N",
        "Sector: retail\nTax arrears: -\nBounced payments: ____",
        "Sector\nRetail\nTax arrears\nUnknown",
        "sector,tax_arrears,bounced_payments\nretail,null,#DIV/0!",
        "sector,tax_arrears\nretail,no\nretail,yes",
    ],
)
def test_what_is_blank_or_differs_between_rows_is_not_recorded(note):
    assert accepted(opened(LOAN), note) == {"sector": "retail"}


def test_a_sheet_of_many_cases_is_read_once_for_each_column():
    rows = "".join(f"retail,{'yes' if row == 300 else 'no'}\n" for row in range(500))
    (act,) = opened(LOAN).read(f"sector,tax_arrears\n{rows}")
    assert [each.variable for each in (*act.proposed, *act.set_aside)] == ["sector", "tax_arrears"]


def test_tables_that_differ_only_in_a_last_tab_are_read_apart():
    dialogue, table = opened(LOAN), "tax_arrears\tbounced_payments\nno\tyes\t"
    dialogue.read(table)
    assert dialogue.read(table.rstrip()) == opened(LOAN).read(table.rstrip())


@pytest.mark.parametrize(
    "note",
    [
        "tax_arrears   sector   bounced_payments\nno                     yes",
        "sector,tax_arrears,bounced_payments\nretail,no,yes,",
        "tax_arrears\tbounced_payments\nno\tyes\t",
    ],
)
def test_a_row_that_does_not_fit_its_headings_records_nothing(note):
    assert not accepted(opened(LOAN), note)


def test_a_panel_gives_its_result_and_not_its_range():
    dialogue = Dialogue(Case(bundled("hepar2"), ["Cirrhosis"]))
    (act,) = dialogue.read(
        "Date,Test,Range,Result,Units\n1 May,ALT,0-35,320,U/L\n1 May,Sodium,135-145,140,mmol/L"
    )
    assert [(each.variable, each.reading) for each in act.proposed] == [("alt", "320")]


def test_a_list_of_findings_is_no_table():
    found = accepted(opened(LOAN), "They have tax arrears, bounced payments\nand are in retail")
    assert found == {"sector": "retail", "tax_arrears": "yes", "bounced_payments": "yes"}


@pytest.mark.parametrize(
    ("note", "age"), [("18mo boy", "Infant"), ("age １．５ years", "Infant"), ("12w girl\nFever: yes", None)]
)
def test_a_unit_attached_to_a_number_is_never_dropped(note, age):
    dialogue = Dialogue(Case(bundled("pneumonia"), ["CausativePathogenForPneumonia"]))
    assert accepted(dialogue, note).get("AgeGroup") == age
