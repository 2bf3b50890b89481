"""The Python guest: one `step` runs a script until it is blocked."""

import asyncio
import gc
import inspect
import json
import signal
import sys
import warnings
from collections.abc import Callable, Coroutine
from itertools import chain
from json import dumps, loads
from types import ModuleType
from typing import Any, NoReturn

from .clock import VirtualLoop
from .coroutines import first_unstarted, missing_await, waiting_line, watch_coroutines
from .environment import prepare_interpreter, prepare_run
from .fields import install_field_probe, miss_of
from .script import GuestProblem, ToolError, compile_script, current_line, defined_at, problem_of, raised_at
from .sdk_error import sdk_error
from .to_json import NotJson, simplify, to_json

type Json = dict[str, Any]


class Halt(KeyboardInterrupt):
    """Passes through `except Exception`, and out of asyncio's tasks."""


def empty_outbox() -> Json:
    return {"calls": [], "returns": [], "output": [], "slips": [], "fieldMisses": []}


class Life:
    def __init__(self, loop: VirtualLoop, limits: Json, program: Json) -> None:
        self.loop, self.limits, self.program = loop, limits, program
        self.outbox = empty_outbox()
        self.budget: Json = {}
        self.pending: dict[int, asyncio.Future[Json]] = {}
        self.unstarted: dict[int, Coroutine[Any, Any, Any]] = {}
        self.invocations: list[Json] = []
        # The loop holds tasks weakly.
        self.tasks: list[asyncio.Task[None]] = []
        self.last_call_id = 0
        self.argument_bytes = 0
        self.finished = self.exited = self.printed_coroutine = False
        self.problem: GuestProblem | None = None
        main = sys.modules["__main__"] = ModuleType("__main__")
        self.scope = main.__dict__
        self.scope.update({name: self.create_tool(name) for name in program["tools"]})
        self.scope.update(json=json, asyncio=asyncio, ToolError=ToolError)
        prepare_run(program["seed"], self.write)
        # A warning would count as the script's output.
        warnings.showwarning = lambda *_: None
        watch_coroutines(lambda slip: self.outbox["slips"].append(slip))
        install_field_probe(lambda miss: self.outbox["fieldMisses"].append(miss))
        signal.signal(signal.SIGINT, lambda *_: self.halt("guestMs"))
        self.tasks.append(loop.create_task(self.run_top_level()))

    def halt(self, limit: str) -> NoReturn:
        self.problem = self.problem or {"kind": "limit", "limit": limit, "line": current_line()}
        raise Halt

    def write(self, text: str) -> None:
        room = max(0, self.budget["outputBytes"])
        self.outbox["output"].append(text[:room])
        self.budget["outputBytes"] -= len(text)
        if len(text) > room:
            self.halt("outputBytes")

    def explain(self, error: BaseException) -> GuestProblem:
        if isinstance(error, AttributeError) and type(error.obj) is dict and error.name:
            self.outbox["fieldMisses"].append(miss_of(error.obj, error.name, raised_at(error)))
        return problem_of(error)

    def create_tool(self, name: str) -> Callable[..., Coroutine[Any, Any, Any]]:
        async def send(call_id: int, text: str, line: int | None) -> Any:
            del self.unstarted[call_id]
            if len(self.outbox["calls"]) >= self.budget["calls"]:
                self.halt("toolCalls")
            call = {"id": call_id, "name": name, "input": text, "at": self.loop.now_ms, "line": line}
            self.outbox["calls"].append(call)
            self.pending[call_id] = self.loop.create_future()
            reply = await self.pending[call_id]
            if failure := reply.get("error"):
                if failure.get("sdkClass"):
                    error = sdk_error(failure)
                else:
                    error = ToolError(failure["code"], failure["message"])
                    vars(error).update(failure.get("details", {}))
                error._call = {"callId": call_id, "line": line}
                raise error
            return reply["output"] if reply["text"] else loads(reply["output"])

        # Not itself a coroutine, so that it sees the caller's line even under gather().
        def tool(arguments: Any = None, /, **keywords: Any) -> Coroutine[Any, Any, Any]:
            merged = {**(simplify(arguments) or {}), **keywords} if keywords or arguments is None else arguments
            text = to_json(merged, name)
            self.argument_bytes += len(text)
            if len(text) > self.limits["argumentBytes"]:
                self.halt("argumentBytes")
            if self.argument_bytes > self.limits["resultBytes"]:
                self.halt("resultBytes")
            if len(self.unstarted) >= self.limits["toolCalls"]:
                self.halt("toolCalls")
            self.last_call_id += 1
            coroutine = self.unstarted[self.last_call_id] = send(self.last_call_id, text, current_line())
            return coroutine

        tool.__name__ = tool.__qualname__ = send.__name__ = send.__qualname__ = name
        return inspect.markcoroutinefunction(tool)

    async def run_top_level(self) -> None:
        try:
            if awaitable := eval(compile_script(self.program["source"], self.program["resultFields"]), self.scope):
                await awaitable
        except (Exception, asyncio.CancelledError) as error:
            self.problem = self.problem or self.explain(error)
            return
        for name in self.program["functions"]:
            if not callable(self.scope.get(name)):
                self.problem = self.problem or {"kind": "missingFunction", "name": name}
        self.finished = True

    async def invoke(self, invocation: Json) -> None:
        returned = {"id": invocation["id"], "value": "null"}
        name = invocation["name"]
        try:
            value = self.scope[name](*invocation["args"])
            returned["value"] = to_json(await value if inspect.isawaitable(value) else value, name)
        except (Exception, asyncio.CancelledError) as error:
            returned["problem"] = self.explain(error)
            # The function did not raise, so the exercise must not be told that it did.
            if isinstance(error, NotJson) and error.details["name"] == name:
                line = defined_at(self.scope[name])
                self.problem = self.problem or {**returned["problem"], "role": "result", "line": line}
        if len(returned["value"]) > self.limits["argumentBytes"]:
            self.halt("argumentBytes")
        self.outbox["returns"].append(returned)

    def run_until_blocked(self) -> None:
        while not self.problem:
            if self.finished:
                self.tasks += [self.loop.create_task(self.invoke(each)) for each in self.invocations]
                self.invocations = []
            if not self.loop.has_work():
                return
            self.loop._run_once()

    def find_unawaited(self, is_idle: bool) -> Json | None:
        """A coroutine that is still held, so that nothing has warned of it."""
        is_named = self.problem is not None and "coroutine" in str(self.problem)
        if not (is_named or (is_idle and not self.problem)):
            return None
        # Walking the heap is slow, so it waits for a sign that there is something to find.
        heap = gc.get_objects() if is_named or self.printed_coroutine else []
        tasks = {id(task.get_coro()) for task in asyncio.all_tasks(self.loop)}
        held = chain(self.unstarted.values(), self.scope.values(), heap)
        coroutine = first_unstarted(value for value in held if id(value) not in tasks)
        return coroutine and missing_await(coroutine)

    def sleeping_line(self) -> int | None:
        """Where the task is that the next timer wakes. The timer holds a future, whose callback is the task's."""
        for future in self.loop._scheduled[0]._args:
            for callback, _context in getattr(future, "_callbacks", None) or ():
                if isinstance(task := getattr(callback, "__self__", None), asyncio.Task):
                    return waiting_line(task.get_coro())
        return None

    def step(self, step: Json) -> Json:
        self.budget = step["budget"]
        self.loop.move_to(step["now"])
        self.invocations += step["invocations"]
        for reply in step["replies"]:
            future = self.pending.pop(reply["id"])
            if not future.done():
                future.set_result(reply)
        wake_at = None
        try:
            self.run_until_blocked()
            wake_at = None if self.problem else self.loop.wake_at()
        except SystemExit as error:
            self.exited = not error.code
            self.problem = self.problem or (problem_of(error) if error.code else None)
        except BaseException as error:
            self.problem = self.problem or problem_of(error)
        outbox, self.outbox = self.outbox, empty_outbox()
        output = "".join(outbox["output"])
        self.printed_coroutine |= "<coroutine object" in output
        state = {"finished": self.finished, "exited": self.exited, "problem": self.problem}
        state["unawaited"] = self.find_unawaited(is_idle=wake_at is None and not self.pending)
        state["busyLine"] = self.sleeping_line() if wake_at is not None else None
        return {**outbox, **state, "output": output, "now": self.loop.now_ms, "wakeAt": wake_at}


def create_step(publish_time: Callable[[int], None], boot_ms: int, limits_json: str) -> Callable[[str], str]:
    prepare_interpreter()
    loop = VirtualLoop(publish_time, boot_ms)
    lives: list[Life] = []

    def step(step_json: str) -> str:
        step_input = loads(step_json)
        if program := step_input.get("program"):
            loop.start_at(step_input["now"])
            lives.append(Life(loop, loads(limits_json), program))
        return dumps(lives[-1].step(step_input))

    return step
