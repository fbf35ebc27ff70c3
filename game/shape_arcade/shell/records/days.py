"""Calendar days and months, written 2027-03-09 and 2027-03. They have no clock time, so no
time zone or clock change can shift them."""

from datetime import date

from shape_arcade.rules.records import RecordError

Day = str
Month = str


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text  # it also reads 20270309
    except ValueError:
        return False


def as_day(value: object, name: str) -> Day:
    """Empty is no day."""
    if not (isinstance(value, str) and (not value or is_day(value))):
        raise RecordError(f"{name} is not a date like 2027-03-09")
    return value


def month_of(day: Day) -> Month:
    return day[:7]


def seed_of(day: Day) -> int:
    return int(day.replace("-", ""))


def day_of_seed(seed: int) -> Day:
    """Empty if it is no day's."""
    day = f"{seed // 10_000:04}-{seed // 100 % 100:02}-{seed % 100:02}"
    return day if is_day(day) else ""


def days_between(first: Day, second: Day) -> int:
    return (date.fromisoformat(second) - date.fromisoformat(first)).days


def day_after(day: Day, count: int) -> Day:
    ordinal = date.fromisoformat(day).toordinal() + count
    return date.fromordinal(min(max(ordinal, 1), date.max.toordinal())).isoformat()


def month_after(month: Month, count: int = 1) -> Month:
    first = date.fromisoformat(f"{month}-01")
    year, index = divmod(12 * first.year + first.month - 1 + count, 12)
    return f"{year:04}-{index + 1:02}"


def days_of(month: Month) -> list[Day]:
    return list(filter(is_day, (f"{month}-{number:02}" for number in range(1, 32))))
