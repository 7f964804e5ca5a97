"""Links captured programs on whichever driver EGL gives, and prints what its compiler says of each.

`check` runs this file with the mock device loaded. Each argument is a file as Mesa's
MESA_SHADER_CAPTURE_PATH writes it, and each gets a line with a JSON list of messages.
"""

import ctypes
import json
import re
import sys
from ctypes import c_char_p, c_int, c_uint, c_void_p
from pathlib import Path
from typing import Any

EGL_PLATFORM_SURFACELESS_MESA = 0x31DD
EGL_OPENGL_API = 0x30A2
EGL_CONTEXT_MAJOR_VERSION = 0x3098
EGL_CONTEXT_MINOR_VERSION = 0x30FB
EGL_CONTEXT_OPENGL_DEBUG = 0x31B0
EGL_NONE = 0x3038
GL_DEBUG_OUTPUT = 0x92E0
GL_DEBUG_OUTPUT_SYNCHRONOUS = 0x8242
GL_DONT_CARE = 0x1100
GL_LINK_STATUS = 0x8B82
GL_STAGES = {"vertex": 0x8B31, "fragment": 0x8B30}
LOG_BYTES = 4096

DebugCallback = ctypes.CFUNCTYPE(None, c_uint, c_uint, c_uint, c_uint, c_int, c_char_p, c_void_p)

egl = ctypes.CDLL("libEGL.so.1")
egl.eglGetProcAddress.restype = c_void_p
egl.eglGetPlatformDisplay.restype = c_void_p
egl.eglCreateContext.restype = c_void_p


def gl(name: str, *arguments: Any) -> int:
    function = ctypes.CFUNCTYPE(c_uint)(egl.eglGetProcAddress(f"gl{name}".encode()))
    return int(function(*arguments))


def open_debug_context() -> None:
    display = c_void_p(egl.eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, None, None))
    attributes = [EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 1]
    attributes += [EGL_CONTEXT_OPENGL_DEBUG, 1, EGL_NONE]
    if not egl.eglInitialize(display, None, None) or not egl.eglBindAPI(EGL_OPENGL_API):
        sys.exit(f"EGL has no surfaceless OpenGL (error {egl.eglGetError():#x})")
    context = egl.eglCreateContext(display, None, None, (c_int * len(attributes))(*attributes))
    if not context or not egl.eglMakeCurrent(display, None, None, c_void_p(context)):
        sys.exit(f"EGL has no OpenGL 4.1 context (error {egl.eglGetError():#x})")


def link(capture: Path) -> None:
    program = gl("CreateProgram")
    _, *sections = re.split(r"^\[(vertex|fragment) shader\]\n", capture.read_text(), flags=re.M)
    for stage, source in zip(sections[::2], sections[1::2]):
        shader = gl("CreateShader", GL_STAGES[stage])
        gl("ShaderSource", shader, 1, ctypes.byref(c_char_p(source.encode())), None)
        gl("CompileShader", shader)
        gl("AttachShader", program, shader)
    gl("LinkProgram", program)
    is_linked = c_int()
    gl("GetProgramiv", program, GL_LINK_STATUS, ctypes.byref(is_linked))
    if not is_linked:
        log = ctypes.create_string_buffer(LOG_BYTES)
        gl("GetProgramInfoLog", program, LOG_BYTES, None, log)
        sys.exit(f"{capture} does not link: {log.value.decode()}")


def main() -> None:
    messages: list[str] = []
    callback = DebugCallback(lambda *arguments: messages.append(arguments[5].decode()))
    open_debug_context()
    gl("Enable", GL_DEBUG_OUTPUT)
    gl("Enable", GL_DEBUG_OUTPUT_SYNCHRONOUS)
    gl("DebugMessageCallback", callback, None)
    gl("DebugMessageControl", GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, None, 1)
    for capture in sys.argv[1:]:
        messages.clear()
        link(Path(capture))
        print(json.dumps(messages))


if __name__ == "__main__":
    main()
