"""Xbox 360 pads that an unmodified gilrs finds through udev, made with umockdev.

The process that imports this must run under `umockdev-wrapper`.
"""

import ctypes
import errno
import os
import struct
import termios
import tty
from collections.abc import Iterable
from ctypes import c_char_p, c_int, c_long, c_size_t, c_ulong, c_void_p
from pathlib import Path
from typing import Any

# From linux/input.h and linux/input-event-codes.h.
EV_SYN, EV_KEY, EV_ABS, EV_FF = 0x00, 0x01, 0x03, 0x15
GET_ID, GET_NAME, GET_KEYS, GET_BITS, GET_ABS, SET_FF, REMOVE_FF = 2, 6, 24, 32, 64, 128, 129
FF_FEATURES = (0x50, 0x51, 0x58, 0x59, 0x5A, 0x60)
BUTTONS = {
    "A": 0x130,
    "B": 0x131,
    "X": 0x133,
    "Y": 0x134,
    "LB": 0x136,
    "RB": 0x137,
    "BACK": 0x13A,
    "START": 0x13B,
    "GUIDE": 0x13C,
    "LS": 0x13D,
    "RS": 0x13E,
}
AXES = {"LX": 0, "LY": 1, "LT": 2, "RX": 3, "RY": 4, "RT": 5, "HAT_X": 16, "HAT_Y": 17}
# Bus, vendor, product and version, and the GUID that SDL makes of them.
IDENTITY = (3, 0x045E, 0x028E, 0x0114)
GUID = struct.pack("<4I", *IDENTITY).hex()

UMOCKDEV = ctypes.CDLL("libumockdev.so.0")
GOBJECT = ctypes.CDLL("libgobject-2.0.so.0")
Handler = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p)


def call(name: str, returns: Any, *arguments: Any) -> Any:
    """Calls libumockdev. Plain integers among the arguments are pointers."""
    function = UMOCKDEV["umockdev_" + name]
    function.restype = returns
    return function(*(c_void_p(each) if isinstance(each, int) else each for each in arguments))


def bit_set(bits: Iterable[int], size: int) -> bytes:
    return sum(1 << bit for bit in bits).to_bytes(128, "little")[:size]


class Bench:
    """A mock /sys and /dev, empty until a pad is plugged in."""

    def __init__(self) -> None:
        self.bed = call("testbed_new", c_void_p)
        root = call("testbed_get_root_dir", c_char_p, self.bed).decode()
        self.env = {"UMOCKDEV_DIR": root, "LD_PRELOAD": os.environ["LD_PRELOAD"]}
        self.pads = [Pad(self.bed, Path(root), number) for number in range(20, 24)]

    def close(self) -> None:
        GOBJECT.g_object_unref(c_void_p(self.bed))


class Pad:
    def __init__(self, bed: int, root: Path, number: int) -> None:
        self.bed, self.number = bed, number
        self.node = f"/dev/input/event{number}".encode()
        self.sysfs = f"/sys/devices/virtual/input/event{number}".encode()
        # umockdev makes a node only once, so an unplugged pad's is moved aside.
        self.place, self.aside = root / f"dev/input/event{number}", root / f"unplugged{number}"
        # So is its entry in /sys, since umockdev leaks a socket for each open that fails.
        self.entry, self.unlisted = root / f"sys/class/input/event{number}", root / f"entry{number}"
        #: The strong motor's level, each time that it was set.
        self.motor: list[int] = []
        self.handler = Handler(self.on_ioctl)
        hooks = call("ioctl_base_new", c_void_p)
        GOBJECT.g_signal_connect_data(c_void_p(hooks), b"handle-ioctl", self.handler, None, None, 0)
        assert call("testbed_attach_ioctl", c_int, bed, self.node, hooks, None)

    def plug(self) -> None:
        if self.aside.is_symlink():
            self.unlisted.rename(self.entry)
            self.aside.rename(self.place)
        else:
            self.create()
        call("testbed_uevent", None, self.bed, self.sysfs, b"add")

    def create(self) -> None:
        record = [
            f"P: {self.sysfs.decode().removeprefix('/sys')}",
            f"N: input/event{self.number}",
            f"E: DEVNAME={self.node.decode()}",
            "E: SUBSYSTEM=input",
            "E: ID_INPUT_JOYSTICK=1",
            f"A: dev=13:{64 + self.number}",
        ]
        text = "\n".join([*record, ""]).encode()
        assert call("testbed_add_from_string", c_int, self.bed, text, None)
        self.terminal: int = call("testbed_get_dev_fd", c_int, self.bed, self.node)
        tty.setraw(self.terminal)

    def unplug(self) -> None:
        # What gilrs writes to start the motors would in time fill the terminal.
        termios.tcflush(self.terminal, termios.TCIFLUSH)
        self.place.rename(self.aside)
        self.entry.rename(self.unlisted)
        call("testbed_uevent", None, self.bed, self.sysfs, b"remove")

    def set(self, name: str, value: int) -> None:
        change = (EV_KEY, BUTTONS[name]) if name in BUTTONS else (EV_ABS, AXES[name])
        events = [(*change, value), (EV_SYN, 0, 0)]
        os.write(self.terminal, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def tap(self, name: str, value: int = 1) -> None:
        self.set(name, value)
        self.set(name, 0)

    def answer(self, request: int, given: bytes) -> bytes | None:
        """What the kernel's driver would write over the argument of an ioctl."""
        if request == GET_ID:
            return struct.pack("4H", *IDENTITY)
        if request == GET_NAME:
            return b"Microsoft X-Box 360 pad\0"
        if request == GET_KEYS:
            return bytes(len(given))
        if GET_BITS <= request < GET_ABS:
            codes: dict[int, Iterable[int]] = {
                EV_SYN: (EV_SYN, EV_KEY, EV_ABS, EV_FF),
                EV_KEY: BUTTONS.values(),
                EV_ABS: AXES.values(),
                EV_FF: FF_FEATURES,
            }
            return bit_set(codes.get(request - GET_BITS, ()), len(given))
        if GET_ABS <= request < SET_FF:
            axis = request - GET_ABS
            if axis in (AXES["LT"], AXES["RT"]):
                return struct.pack("6i", 0, 0, 255, 0, 0, 0)
            limits = (-1, 1, 0, 0) if axis >= AXES["HAT_X"] else (-32768, 32767, 16, 128)
            return struct.pack("6i", 0, *limits, 0)
        if request == SET_FF:
            self.motor.append(struct.unpack_from("H", given, 16)[0])
            return given[:2] + bytes(2)  # The effect's id is 0.
        return None

    def on_ioctl(self, _hooks: int, client: int, _data: int) -> int:
        word = call("ioctl_client_get_request", c_ulong, client)
        request, family, size = word & 0xFF, word >> 8 & 0xFF, word >> 16 & 0x3FFF
        known = family == ord("E")
        if known and request != REMOVE_FF:
            pointer = call("ioctl_client_get_arg", c_void_p, client)
            data = call("ioctl_data_resolve", c_void_p, pointer, c_size_t(0), c_size_t(size), None)
            start, length = c_void_p(), c_int()
            call("ioctl_data_retrieve", None, data, ctypes.byref(start), ctypes.byref(length))
            reply = self.answer(request, ctypes.string_at(start, length.value))
            known = reply is not None
            if reply is not None:
                call("ioctl_data_update", None, data, c_size_t(0), reply, c_int(len(reply)))
        result, error = (0, 0) if known else (-1, errno.ENOTTY)
        call("ioctl_client_complete", None, client, c_long(result), c_int(error))
        return 1
