"""Prints the frames of a night that turns frosty."""

from frames import Reading


def cooling(sensor: int, hours: int):
    """Yields one reading an hour, each a degree colder."""
    for hour in range(hours):
        yield Reading(sensor, tenths=40 - 10 * hour)


if __name__ == "__main__":
    for reading in cooling(sensor=3, hours=8):
        print(reading.encode().hex())
