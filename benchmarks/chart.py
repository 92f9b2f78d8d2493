"""A bar for each kernel: dy2cpp's time as a fraction of the fastest peer's."""

from report import Row

LABEL_WIDTH = 160
PLOT_WIDTH = 480
MARGIN = 40
ROW_HEIGHT = 22
FASTER, SLOWER, INK = "#2a7ab0", "#c8553d", "#222222"


def text(x: float, y: float, content: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{INK}">{content}</text>'


def svg(rows: list[Row]) -> str:
    scale = PLOT_WIDTH / max(1.2, *(row.ratio for row in rows))
    width = LABEL_WIDTH + PLOT_WIDTH + MARGIN
    bottom = MARGIN + ROW_HEIGHT * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + MARGIN}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(width / 2, MARGIN / 2, "dy2cpp's time over the fastest peer's (shorter is better)", "middle"),
    ]
    for index, row in enumerate(rows):
        top = MARGIN + ROW_HEIGHT * index
        length = row.ratio * scale
        colour = FASTER if row.ratio <= 1 else SLOWER
        parts += [
            text(LABEL_WIDTH - 8, top + 13, row.kernel, "end"),
            f'<rect x="{LABEL_WIDTH}" y="{top}" width="{length:.1f}" height="{ROW_HEIGHT - 5}" fill="{colour}"/>',
            text(LABEL_WIDTH + length + 5, top + 13, f"{row.ratio:.2f}"),
        ]
    level = LABEL_WIDTH + scale
    parts += [
        f'<path d="M{level:.1f} {MARGIN - 5}V{bottom}" stroke="{INK}" stroke-dasharray="4 3"/>',
        text(level, bottom + 18, "fastest peer", "middle"),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"
