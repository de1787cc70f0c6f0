"""A workbook is read as its user sees it."""

import pytest
from openpyxl.styles import Font
from readers import ods, ods_row, read, workbook

from solver import SolverError

WORDS = ["força", "carro", "termo", "líder", "mundo"]
ROWS = [[word] for word in WORDS]


def test_empty_cells_far_away_count_for_nothing():
    def formatted(book):
        book["sheet0"]["AA1"].font = book["sheet0"]["XFD1048576"].font = Font(bold=True)
        book["sheet0"]["A80000"] = "final"

    assert read(workbook(ROWS, change=formatted)).words == [*WORDS, "final"]


def test_a_remark_beside_the_list_is_not_a_second_column_of_words():
    assert read(workbook([["força", None, "checked"], *ROWS[1:]])).words == WORDS


def test_the_longest_sheet_is_the_one_with_most_rows_filled():
    found = read(workbook([["Notes"], *[[]] * 50, ["end"]], ROWS))
    assert (found.words, found.notes) == (WORDS, ["one_sheet_read"])


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_by_name(state):
    book = workbook(
        [["velho"]] * 9, ROWS, change=lambda b: setattr(b["sheet0"], "sheet_state", state)
    )
    assert read(book)[::2] == (WORDS, ["hidden_sheets_left_out"])
    assert read(book, sheet="sheet0").words == ["velho"] * 9


def test_a_hidden_sheet_in_ods():
    assert read(ods("".join(map(ods_row, WORDS)), ods_row("velho") * 9)).words == WORDS


def test_hidden_rows_are_said_to_be_read():
    book = workbook(ROWS, change=lambda b: setattr(b["sheet0"].row_dimensions[2], "hidden", True))
    assert read(book)[::2] == (WORDS, ["hidden_cells_read"])


def test_an_unknown_sheet_is_refused_with_the_names():
    with pytest.raises(SolverError, match=r"no sheet 'other'.*sheet0"):
        read(workbook(ROWS), sheet="other")


def test_cells_of_any_type():
    rows = [["word", "count"], [True, 1.234], ["a\nb", 2000], ["líder", 0]]
    assert read(workbook(rows))[:2] == (["true", "a\nb", "líder"], ["1.234e0", "2000", "0"])
