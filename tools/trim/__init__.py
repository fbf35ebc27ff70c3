"""Works out what the page does not need of Pyodide. See docs/runtime.md."""
