"""A lesson's link, as a QR code and as code to embed."""

from html import escape

from shape_arcade.kit.language import _, cached_words
from shape_arcade.kit.tree import Node, el

_QUIET_ZONE = 4  # modules, as the standard asks
_MASK = 2  # any is valid, and trying all eight for the best takes several times as long


@cached_words(1)
def qr_code(link: str) -> Node:
    from qrcodegen import QrCode, QrSegment

    code = QrCode.encode_segments(QrSegment.make_segments(link), QrCode.Ecc.LOW, mask=_MASK)
    size = code.get_size()
    dark = (f"M{x} {y}h1v1h-1z" for y in range(size) for x in range(size) if code.get_module(x, y))
    whole = size + 2 * _QUIET_ZONE
    return el(
        "svg.qr",
        el("path", d="".join(dark)),
        viewBox=f"-{_QUIET_ZONE} -{_QUIET_ZONE} {whole} {whole}",
        role="img",
        aria_label=_("QR code"),
    )


def embed_code(link: str) -> str:
    title = escape(_("Lesson"))
    return f'<iframe src="{escape(link)}" title="{title}" width="400" height="640"></iframe>'
