"""A number with its noun."""


def counted(number: float, one: str, many: str = "") -> str:
    """Gives "1 trial", "1,200 trials" or "2.5 days". `many` is for an irregular plural."""
    digits = f"{number:,}" if isinstance(number, int) else f"{number:,g}"
    return f"{digits} {one if number == 1 else many or f'{one}s'}"
