"""Builds frames as the firmware does, for trying the gateway without a station."""

import struct
from typing import NamedTuple


def checksum(payload: bytes) -> int:
    """Sums a simulated payload modulo 256."""
    return sum(payload) % 256


class Reading(NamedTuple):
    """One simulated measurement."""

    sensor: int
    tenths: int

    def encode(self) -> bytes:
        """Returns the four bytes that a station would send."""
        payload = struct.pack(">Bh", self.sensor, self.tenths)
        return payload + bytes([checksum(payload)])
