"""Jinja2's compiler, less two costs that every value and every call on a page would pay."""

from html import escape

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup


def escaped(value: object) -> str:
    """Like `markupsafe.escape`, without making a Markup that would only be joined and dropped."""
    return value if isinstance(value, Markup) else escape(str(value))


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline("from operator import call")
        self.writeline(f"from {__name__} import escaped as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        """A plain call. Jinja2 would ask each time whether the function wants the context."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
