"""From a keystroke in Chromium to the frame that shows the new number's card."""

import os
import re
import shutil
import statistics
import subprocess
from collections.abc import Mapping
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import TENFOLD, Timing

_TYPE_AND_WAIT = """async number => {
  const box = document.querySelector("textarea");
  const start = performance.now();
  box.value = box.value.replace(/^.*/, number);
  box.dispatchEvent(new Event("input"));
  const card = () => document.querySelector(`#cards :not(.stale) > [alt^="${number},"]`);
  while (!card()) await new Promise(requestAnimationFrame);
  await card().decode();
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""


def measure_preview(runs: int, variables: Mapping[str, str]) -> Timing:
    """The memory is the server's own, without the process that makes whole kits."""
    command = [TENFOLD, "serve", "--no-browser", "--port", "0"]
    server = subprocess.Popen(
        command, env={**os.environ, **variables}, stdout=subprocess.PIPE, text=True
    )
    try:
        assert server.stdout
        seconds = _edit(server.stdout.readline().split()[-1], runs)
        [peak] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
    finally:
        server.kill()
        server.wait()
    return Timing(statistics.median(seconds), int(peak) / 1024)


def _edit(address: str, runs: int) -> list[float]:
    """Every number is new, so no answer comes from a cache."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(address)
        page.locator(".cover", has_text="Grade 2").click()
        page.wait_for_selector("[data-state=ready]")
        page.get_by_label("My own", exact=True).check()
        taken = page.get_by_label("My own numbers").input_value().split()
        numbers = [str(number) for number in range(871, 1000) if str(number) not in taken]
        seconds = []
        for number in numbers[:runs]:
            page.wait_for_selector("[data-state=ready]")
            seconds.append(page.evaluate(_TYPE_AND_WAIT, number))
        return seconds
