"""Compiles a learner's script and describes its failures."""

import ast
import linecache
import re
import sys
from types import CodeType, FrameType
from typing import Any

from .fields import probe_field_reads
from .to_json import NotJson

SCRIPT_FILE = "<script>"
MAX_MESSAGE_LENGTH = 2000

type GuestProblem = dict[str, Any]


class ToolError(Exception):
    def __init__(self, code: str, message: str | None = None) -> None:
        super().__init__(message or code)
        self.code = code
        self.message = message or code
        self._call: GuestProblem = {}


class AwaitTopLevelRun(ast.NodeTransformer):
    """Turns `asyncio.run(x)` outside any function into `await x`: the loop is already running."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        callee = ast.unparse(node.func) if isinstance(node.func, ast.Attribute) else ""
        if node.args and (callee == "asyncio.run" or callee.endswith(".run_until_complete")):
            return ast.copy_location(ast.Await(node.args[0]), node)
        return node

    def skip(self, node: ast.AST) -> ast.AST:
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = visit_ClassDef = skip


def compile_script(source: str, result_fields: list[str]) -> CodeType:
    linecache.cache[SCRIPT_FILE] = (len(source), None, source.splitlines(keepends=True), SCRIPT_FILE)
    tree = ast.parse(source, SCRIPT_FILE)
    # Visiting a tree takes longer than compiling it, and Check does so for every scenario.
    if re.search(r"\.\s*run", source):
        tree = AwaitTopLevelRun().visit(tree)
    probe_field_reads(tree, result_fields)
    return compile(tree, SCRIPT_FILE, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


def current_line() -> int | None:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != SCRIPT_FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def defined_at(function: Any) -> int | None:
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == SCRIPT_FILE else None


def raised_at(error: BaseException) -> int | None:
    line, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == SCRIPT_FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line


def unclosed_in(error: SyntaxError) -> GuestProblem:
    if bracket := re.fullmatch(r"'(.)' was never closed", error.msg):
        return {"unclosed": bracket[1]}
    if error.msg.startswith("unterminated"):
        quote = re.search(r"\"{3}|'{3}|[\"']", (error.text or "")[(error.offset or 1) - 1 :])
        return {"unclosed": quote[0]} if quote else {}
    return {}


def problem_of(error: BaseException) -> GuestProblem:
    # A TaskGroup wraps what its tasks raised.
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    line = raised_at(error)
    if isinstance(error, SyntaxError) and error.filename == SCRIPT_FILE:
        return {"kind": "syntax", "message": error.msg, "line": error.lineno, **unclosed_in(error)}
    if isinstance(error, NotJson):
        return {"kind": "notJson", "role": "arguments", **error.details, "line": line}
    if isinstance(error, MemoryError):
        return {"kind": "limit", "limit": "pythonMemoryBytes", "line": line}
    if isinstance(error, RecursionError):
        return {"kind": "recursion", "line": line}
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"kind": "noModule", "name": error.name, "line": line}
    message = str(error)[:MAX_MESSAGE_LENGTH]
    call = getattr(error, "_call", {})
    return {"kind": "exception", "name": type(error).__name__, "message": message, "line": line, **call}
