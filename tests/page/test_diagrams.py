"""Diagrams, as the browser draws them."""

from itertools import combinations

import pytest

SLING = """
sets:
  club: {name: Club}
entries:
- name: Sling
  values: {reach: 6}
  diagrams:
  - title: Reach <of> a sling
    width: 20
    height: 10
    shapes:
    - {zone: [0, 0, 20, 2], tone: second, label: Enemy edge}
    - {circle: [10, 5, reach / 2], tone: first}
    - {arc: [10, 5, 4, 90, 180]}
    - {figure: [10, 5], label: Slinger}
    - {measure: [10, 5, 10 + reach, 5], label: '{reach}"'}
- {name: Long slings, sets: [club], changes: {sling: {values: {reach: 8}}}}
"""
BOXES = """shapes => shapes.map(shape => {
  const {x, y, width, height} = shape.getBBox();
  return [x, y, x + width, y + height];
})"""


@pytest.mark.parametrize(("house", "reach"), [("", 6), ("club", 8)])
def test_shapes_are_to_scale_under_the_readers_rules(scratch, visit, house, reach):
    site = scratch.write({"data/gear.yaml": SLING}).build()
    plan = visit(f"{(site / 'gear.html').as_uri()}?house={house}").locator(".rb-diagram svg:visible")
    (left, top, right, _), *boxes = plan.locator("path").evaluate_all(BOXES)
    unit = (right - left) / 20
    zone, circle, arc, _, measure = (
        [(number - (top if at % 2 else left)) / unit for at, number in enumerate(box)] for box in boxes
    )
    assert zone == pytest.approx([0, 0, 20, 2], abs=0.02)
    assert circle == pytest.approx([10 - reach / 2, 5 - reach / 2, 10 + reach / 2, 5 + reach / 2], abs=0.02)
    assert arc == pytest.approx([10, 1, 14, 9], abs=0.02)
    assert measure[2] - measure[0] == pytest.approx(reach, abs=0.02)
    assert plan.get_attribute("aria-label") == (
        f'Plan: Reach <of> a sling. Zone: Enemy edge. Figure: Slinger. Measure: {reach}".'
    )


@pytest.mark.parametrize(
    ("written", "message"),
    [("10 + raech", 'nothing is named "raech"; did you mean "reach"?'), ("reach / 0", "cannot be worked out")],
)
def test_a_bad_sum_is_a_fault_at_its_line(scratch, written, message):
    outcome = scratch.write({"data/gear.yaml": SLING.replace("10 + reach", written)}).run("check")
    assert "data/gear.yaml:15:" in outcome.err
    assert message in outcome.err


def test_the_real_sites_labels_fit_a_phone_and_keep_apart(real_site, visit):
    pages = [path for path in real_site.rglob("*.html") if 'class="rb-diagram"' in path.read_text(encoding="utf-8")]
    assert pages
    page = visit(pages[0], phone=True)
    for path in pages:
        page.goto(path.as_uri())
        for plan in page.locator(".rb-diagram svg:visible").all():
            width = float(plan.evaluate("svg => svg.viewBox.baseVal.width"))
            assert plan.bounding_box()["width"] > 0.9 * width
            labels = plan.locator("text").evaluate_all(BOXES)
            assert all(left >= 0 and right <= width for left, _, right, _ in labels), path.name
            for one, other in combinations(labels, 2):
                overlap = [min(one[at + 2], other[at + 2]) - max(one[at], other[at]) for at in (0, 1)]
                assert min(overlap) < 2, path.name
