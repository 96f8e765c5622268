"""Making and taking apart binaries with SPIRV-Tools, independently of the compiler."""

import struct
import subprocess

from support.oracles import tool


def assemble(text, env="spv1.6", *flags):
    command = [tool("spirv-as"), "--target-env", env, *flags, "-", "-o", "-"]
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def words_of(binary):
    return list(struct.unpack(f"<{len(binary) // 4}I", binary))


def binary_of(words, order="<"):
    return struct.pack(f"{order}{len(words)}I", *words)


def instructions_of(binary):
    """The words of each instruction."""
    words, offset, found = words_of(binary), 5, []
    while offset < len(words):
        found.append(words[offset : offset + (words[offset] >> 16)])
        offset += len(found[-1])
    return found
