"""A figure of the annotated screen lights up the cells that it is worked from."""

ERRORS = "100010010010"  # The cells off the diagonal.


def lit(page):
    return page.locator(".annotated .part .lit").all_text_contents()


def test_pointing_lights_the_cells(visit, width):
    page = visit("one", width)
    for figure, cells in {"81.8182": "4545", "18.1818": ERRORS, "0.625": "1511", "0.948": ""}.items():
        page.locator(".lines .fig", has_text=figure).hover()
        assert lit(page) == list(cells)
    assert "94.8% of pairs" in page.locator(".peek").text_content()
    page.mouse.move(0, 0)
    assert page.locator(".annotated .cell.tp").all_text_contents() == ["5"]
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_keyboard_reaches_the_figures(visit):
    page = visit("one")
    page.locator('.fig[tabindex="0"]').focus()
    page.keyboard.press("ArrowDown")
    assert lit(page) == list(ERRORS)
    page.keyboard.press("Escape")
    assert lit(page) == []


def test_a_tap_brings_a_matrix_that_is_out_of_sight(visit):
    page = visit("one", 360, has_touch=True)
    figure = page.locator(".fig").first
    figure.evaluate("figure => figure.scrollIntoView({block: 'center', behavior: 'instant'})")
    figure.tap()
    assert page.locator(".peek .lit").all_text_contents() == list("4545")
