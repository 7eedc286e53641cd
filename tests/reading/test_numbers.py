import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.reading.numbers import numbers_in, parse_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,204", 1204),
        ("12\u2009500", 12500),
        ("−0·75", -0.75),
        ("2,5", 2.5),
        (".05", 0.05),
        ("Forty-two", 42),
        ("one hundred and six", 106),
        ("a thousand", 1000),
        ("two thousand three hundred and five", 2305),
        ("several", None),
        ("nan", None),
        ("", None),
    ],
)
def test_a_number_is_read_however_it_is_written(text, value):
    assert parse_number(text) == value


def test_digits_inside_a_name_are_not_numbers():
    found = numbers_in("sixty two adults took b12 for 1.5 years")
    assert [number.value for number in found] == [62, 1.5]


@given(st.integers(0, 10**10))
def test_thousands_separators_change_nothing(value):
    assert [number.value for number in numbers_in(f"of {value:,} people")] == [value]
