"""Runs a command beside an Xbox 360 pad that umockdev emulates.

Orders come from the pipe `orders`: `plug`, `unplug`, or an evdev type, code and value.
`PAD`, if set, makes it another pad: an SDL identifier, with 24 buttons, six axes and a hat.
The file `rumbled` appears once a motor has been driven.
"""
import os
import struct
import subprocess
import sys
import threading
from pathlib import Path

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev

NODE = "/dev/input/event9"
PATH = "/devices/virtual/input/input9/event9"
DEVICE = f"""P: {PATH}
N: input/event9
E: DEVNAME={NODE}
E: SUBSYSTEM=input
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
A: dev=13:73
"""
STICK, TRIGGER, HAT = (-32768, 32767), (0, 255), (-1, 1)
AXES = {0: STICK, 1: STICK, 2: TRIGGER, 3: STICK, 4: STICK, 5: TRIGGER, 16: HAT, 17: HAT}
UPLOAD_EFFECT = 0x80


def bits(members):
    return sum(1 << member for member in members).to_bytes(96, "little")


# By the number of the ioctl: identity, name, buttons, axes, effects, and each axis's range.
REPLIES = {
    0x02: struct.pack("<4H", 3, 0x45E, 0x28E, 0x114),
    0x06: b"Microsoft X-Box 360 pad",
    0x21: bits([304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318]),
    0x23: bits(AXES),
    0x35: bits([0x50, 0x51, 0x58, 0x59, 0x5A, 0x60]),
    **{0x40 + axis: struct.pack("<3i", 0, *ends) for axis, ends in AXES.items()},
}
if "PAD" in os.environ:
    REPLIES[0x02] = struct.pack("<4H", *struct.unpack("<8H", bytes.fromhex(os.environ["PAD"]))[::2])
    REPLIES[0x21] = bits([*range(288, 304), *range(704, 712)])
    REPLIES.update({0x40 + axis: struct.pack("<3i", 127, 0, 255) for axis in range(6)})
opened = threading.Event()


class Pad(UMockdev.IoctlBase):
    def do_handle_ioctl(self, client):
        number, size = client.get_request() & 0xFF, client.get_request() >> 16 & 0x3FFF
        if number == UPLOAD_EFFECT:
            effect = client.get_arg().resolve(0, size)
            if any(effect.retrieve()[16:20]):
                Path("rumbled").touch()
            effect.update(2, b"\0\0")
        elif number < UPLOAD_EFFECT:
            client.get_arg().resolve(0, size).update(0, REPLIES.get(number, b"").ljust(size, b"\0")[:size])
        client.complete(0, 0)
        opened.set()
        return True


def obey():
    for order in open("orders"):
        if order == "plug\n":
            testbed.add_from_string(DEVICE)
            # The program may not be listening yet.
            while not opened.wait(0.2):
                testbed.uevent("/sys" + PATH, "add")
        elif order == "unplug\n":
            testbed.uevent("/sys" + PATH, "remove")
        else:
            events = [map(int, order.split()), (0, 0, 0)]
            os.write(testbed.get_dev_fd(NODE), b"".join(struct.pack("llHHi", 0, 0, *it) for it in events))


testbed, pad = UMockdev.Testbed.new(), Pad()
root = Path(testbed.get_root_dir())
(root / "run/udev").mkdir(parents=True)
(root / "run/udev/control").touch()
testbed.attach_ioctl(NODE, pad)
if os.environ.get("PLUGGED"):
    testbed.add_from_string(DEVICE)
threading.Thread(target=obey, daemon=True).start()
os._exit(subprocess.call(sys.argv[1:], env={**os.environ, "UMOCKDEV_DIR": str(root)}))
