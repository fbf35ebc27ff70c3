"""Calendar days and months, written 2027-03-09 and 2027-03. They have no clock time, so no
time zone or clock change can shift them. Importing datetime would slow every start."""

import re

Day = str
Month = str


def is_day(text: str) -> bool:
    if not re.fullmatch("(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-[0-9]{2}", text):
        return False
    return text in days_of(month_of(text))


def month_of(day: Day) -> Month:
    return day[:7]


def seed_of(day: Day) -> int:
    return int(day.replace("-", ""))


def numbers_of(day_or_month: str) -> tuple[int, ...]:
    return tuple(map(int, day_or_month.split("-")))


def ordinal(day: Day) -> int:
    """1 January of the year 1, a Monday, is 1."""
    year, month, date = numbers_of(day)
    # Counted from March, a year has its leap day last.
    year -= month < 3
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * ((month + 9) % 12) + 2) // 5 + date - 306


def weekday(day: Day) -> int:
    """Monday is 0."""
    return (ordinal(day) - 1) % 7


def month_after(month: Month, count: int = 1) -> Month:
    year, number = numbers_of(month)
    year, index = divmod(12 * year + number - 1 + count, 12)
    return f"{year:04}-{index + 1:02}"


def days_of(month: Month) -> list[Day]:
    length = ordinal(f"{month_after(month)}-01") - ordinal(f"{month}-01")
    return [f"{month}-{date:02}" for date in range(1, length + 1)]
