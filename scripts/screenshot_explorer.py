#!/usr/bin/env python
"""Retakes the README's picture. Needs `chromium`, and a server with the default English model."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "explorer.png"

if __name__ == "__main__":
    base = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1120, "height": 800})
        page.goto(f"{base}/#model=en&verb=arrest")
        page.locator(".roles dl > div", has_text="patient").get_by_role("button").first.click()
        for part in (".roles", ".examples"):
            page.locator(f"{part} figure").first.wait_for()
        page.screenshot(path=PICTURE, full_page=True, style="#share { display: none }")
