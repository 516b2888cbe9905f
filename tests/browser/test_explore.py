"""The threshold slider and the outline of a tree."""

import pytest
from helpers import ROOT, exported, report_of

PREDICTIONS = [ROOT / "sample_reports/predictions" / name for name in ("logistic.txt", "logistic-predictions.csv")]
SWEEP = """slider => {
  const input = slider.querySelector("input"), seen = [];
  for (let stop = 0; stop <= input.max; stop++) {
    input.value = stop;
    input.dispatchEvent(new Event("input"));
    const {e, f} = slider.querySelector("circle").transform.baseVal[0].matrix;
    seen.push([...[...slider.querySelectorAll("[data-figure]")].map(place => place.textContent), e, f]);
  }
  return seen;
}"""
FITS = "document.documentElement.scrollWidth <= innerWidth"


def figures(point, rates=("recall", "specificity", "precision", "npv")):
    counts = [f"{point[name]:,.0f}" for name in ("tp", "fn", "fp", "tn")]
    return [*counts, *("–" if point[name] is None else f"{point[name] + 1e-12:.1%}" for name in rates)]


def assert_agrees(page, decisions):
    seen = {float(threshold): rest for threshold, *rest in page.locator(".slider").evaluate(SWEEP)}
    assert len(seen) >= 99
    for point in decisions["operating_points"]:
        *shown, x, y = seen[point["threshold"]]
        assert shown == figures(point)
        assert (x, y) == pytest.approx((100 - 100 * point["specificity"], 100 - 100 * point["recall"]), abs=0.06)
    for name in ("best_youden", "best_f"):
        assert seen[decisions[name]["printed_threshold"]][:-2] == figures(decisions[name])
    benefit = decisions["net_benefit"]
    for threshold, expected in zip(benefit["thresholds"], benefit["model"], strict=True):
        tp, fn, fp, tn = map(int, seen[threshold][:4])
        assert (tp - fp * threshold / (1 - threshold)) / (tp + fn + fp + tn) == pytest.approx(expected)


def found(value, key):
    """Each value of that key, at any depth."""
    if isinstance(value, dict) and value.get(key):
        yield value[key]
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from found(item, key)


def test_the_slider_starts_at_the_users_threshold_and_gives_the_figures_of_the_json(visit, width):
    report = report_of(*PREDICTIONS, positive="readmitted", threshold=0.3125)
    page, run = visit(report, width), exported(report)["runs"][0]
    shown, [own] = page.locator(".slider [data-figure]"), found(run, "at_threshold")
    assert shown.all_inner_texts() == ["0.3125", *figures(own, ("sensitivity", "specificity", "ppv", "npv"))]
    page.get_by_role("slider").press("ArrowRight")
    assert page.get_by_role("slider").get_attribute("aria-valuetext").startswith("0.32, Sensitivity ")
    assert_agrees(page, list(found(run, "decisions"))[1])
    assert page.evaluate(FITS)
    page.emulate_media(media="print")
    assert page.locator(".slider").is_hidden()


def test_with_unclassified_rows_the_slider_gives_the_json_and_says_how_they_count(visit):
    rows = PREDICTIONS[1].read_text().splitlines()
    first = next(at for at, row in enumerate(rows) if row[:1].isdigit())
    for at in range(first, first + 30, 3):
        number, actual, _, _, _, _, *rest = rows[at].split(",")
        rows[at] = ",".join([number, actual, "?", "", "?", "?", *rest])
    report = report_of("\n".join(rows) + "\n", positive="readmitted")
    page, run = visit(report), exported(report)["runs"][0]
    assert_agrees(page, list(found(run, "decisions"))[1])
    assert "The confusion matrix leaves them out" in page.locator(".slider .note").inner_text()


def test_a_threshold_curve_has_the_slider(visit):
    report = report_of("predictions/curve-diabetes-39.arff")
    page = visit(report)
    assert page.locator(".slider [data-figure]").first.inner_text() == "0.50"
    assert_agrees(page, exported(report)["runs"][0]["decisions"])


def test_without_a_script_the_table_stands_alone(visit):
    page = visit("predictions", java_script_enabled=False)
    assert (page.locator(".slider").count(), page.locator(".slider").is_hidden()) == (1, True)
    assert page.locator("#table-thresholds").is_visible()


def test_the_tree_opens_by_keyboard_down_to_a_rule_without_a_script(visit, width):
    page = visit("tree", width, java_script_enabled=False)
    rule = page.locator(".outline details > p").first
    assert rule.is_hidden()
    for summary in rule.locator("xpath=ancestor::details/summary").all():
        summary.press("Enter")
    assert rule.is_visible()
    assert rule.inner_text().startswith("If ")


def test_the_open_tree_fits_a_phone_and_the_closed_one_prints_whole(visit):
    page = visit("tree", 360)
    page.emulate_media(media="print")
    assert page.locator(".outline summary").evaluate_all("all => all.every(line => line.checkVisibility())")
    page.emulate_media(media="screen")
    page.locator(".outline details").evaluate_all("all => all.forEach(branch => branch.open = true)")
    assert page.evaluate(FITS)
