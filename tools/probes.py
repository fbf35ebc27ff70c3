"""Looking inside a running page, through the browser's and PyScript's own interfaces."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import JSHandle, Page

from shape_arcade.cli.runtime import site_folders

_RUN_PYTHON = """async ([folder, code]) => {
    const { whenDefined } = await import(new URL(`${folder}core.js`, location.href));
    const { interpreter } = await whenDefined("py");
    return interpreter.runPython(code);
}"""

_WASM_BYTES = "import pyodide_js; pyodide_js._module.HEAP8.length"
_PYTHON_OBJECTS = "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"


def run_python(page: Page, code: str) -> object:
    return page.evaluate(_RUN_PYTHON, [site_folders()[1], code])


def python_value(page: Page, code: str) -> JSHandle:
    """For a value that must stay in the page."""
    return page.evaluate_handle(_RUN_PYTHON, [site_folders()[1], code])


def footprint(page: Page) -> dict[str, float]:
    """What the page holds once it is at rest, and both garbage collectors have run."""
    page.wait_for_selector("html:not([data-busy]):not(:has(.flourish))")
    page.evaluate(
        "Promise.allSettled(document.getAnimations().map((each) => each.finished)).then()"
    )
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    # Twice, as each collector frees things that were holding the other's.
    for _ in range(2):
        python_objects = run_python(page, _PYTHON_OBJECTS)
        devtools.send("HeapProfiler.collectGarbage")
    metrics = {
        each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]
    }
    return {
        "JavaScript heap bytes": metrics["JSHeapUsedSize"],
        "WebAssembly memory bytes": float(str(run_python(page, _WASM_BYTES))),
        "Python objects": float(str(python_objects)),
        "DOM nodes": metrics["Nodes"],
        "listeners": metrics["JSEventListeners"],
    }


def import_backup(page: Page, content: bytes) -> None:
    page.dispatch_event("[data-action=settings]", "click")  # on a phone, it is not in view
    # From a file: given the bytes, Playwright decodes them in the page, which spoils timings.
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        file.write_bytes(content)
        page.set_input_files("[data-action=import]", file)
        page.wait_for_selector("html:not([data-busy]) .report:has-text('Imported')")
    page.click("[data-action=close]")
