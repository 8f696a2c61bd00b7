"""Whether the day or the month comes first is settled from the whole column, or refused."""

import pytest

import subsim
from subsim.files.matches.dates import read_dates

pytestmark = pytest.mark.filterwarnings("error::subsim.SubsimWarning")


@pytest.mark.parametrize(
    ("texts", "first"),
    [
        (["09/01/2024", "09/08/2024"], "2024-09-01"),
        (["01/09/2024", "08/09/2024"], "2024-09-01"),
        (["10/08/24", "11/08/24", "12/08/24"], "2024-08-10"),
        (["09/01/2024", "09/15/2024"], "2024-09-01"),
        (["09/01/2024", "15/01/2024"], "2024-01-09"),
        (["09/01/2024", "2024-08-25"], "2024-09-01"),
        (["09/01/2024", "09/15/2024", "09/22/2024", "29/09/2024"], "2024-09-01"),
        (["05/05/2024"], "2024-05-05"),
    ],
)
def test_the_column_settles_the_order(texts, first):
    assert str(read_dates(texts, "m.csv")[texts[0]]) == first


@pytest.mark.parametrize("texts", [["03/04/2024", "05/06/2024"], ["03/04/2022", "03/05/2024"]])
def test_a_column_that_reads_as_well_both_ways_is_refused(texts):
    with pytest.raises(subsim.SubsimError, match=r"m.csv: .* 3 April or 4 March.* like 2021-07-25"):
        read_dates(texts, "m.csv")


def test_a_lone_date_is_day_first_and_says_so():
    with pytest.warns(
        subsim.SubsimWarning, match="as 2 July 2018. If the month comes first, write 2018-02-07"
    ):
        assert str(read_dates(["02/07/2018"], "m.csv")["02/07/2018"]) == "2018-07-02"
