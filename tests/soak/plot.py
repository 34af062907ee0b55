"""Draws goodput and the 99th percentile of latency against offered load, as SVG."""
WIDTH, HEIGHT, LEFT, TOP, GAP = 300, 190, 50, 56, 70
COLOURS = ["#1a66c2", "#c2561a"]


def panel(left, title, top_value, unit, series, column):
    def place(load, value):
        return left + load / 5 * WIDTH, TOP + HEIGHT * (1 - min(value / top_value, 1))

    yield f'<text x="{left}" y="{TOP - 12}" font-weight="bold">{title}</text>'
    for step in range(6):
        value = top_value * step / 5
        x, y = place(step, value)
        yield f'<path d="M{left} {y:.0f}h{WIDTH}" stroke="#ddd"/>'
        yield f'<text x="{left - 6}" y="{y + 4:.0f}" text-anchor="end">{value:g}{unit}</text>'
        yield f'<text x="{x:.0f}" y="{TOP + HEIGHT + 16}" text-anchor="middle">{step}×</text>'
    yield (f'<text x="{left + WIDTH // 2}" y="{TOP + HEIGHT + 34}" text-anchor="middle">'
           'offered load, in multiples of capacity</text>')
    for colour, rows in zip(COLOURS, series.values()):
        points = [place(row[0], row[column]) for row in rows if row[column] is not None]
        path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        yield f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
        for x, y in points:
            yield f'<circle cx="{x:.0f}" cy="{y:.0f}" r="3" fill="{colour}"/>'


def plot(series):
    """`series` maps a name to rows of load, percent of capacity, and milliseconds or None."""
    size = f'width="{2 * WIDTH + LEFT + GAP + 20}" height="{TOP + HEIGHT + 44}"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">',
        f'<rect {size} fill="white"/>',
        *(f'<text x="{LEFT + i * 240}" y="18" fill="{colour}">● {name}</text>'
          for i, (colour, name) in enumerate(zip(COLOURS, series))),
        *panel(LEFT, "Goodput, of capacity", 100, "%", series, 1),
        *panel(LEFT + WIDTH + GAP, "p99 of those served", 2000, " ms", series, 2),
        "</svg>\n"])
