"""A sheet on a throttled phone, until it is painted and its scripts have run."""

import shutil
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.devices import Device, report

LOADS = 5
PHONE_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}


def time_phone(server: Any, label: str, user: dict[str, str]) -> None:
    cookies: Any = [
        {"name": n, "value": v, "url": server.url} for n, v in Device(server, user).cookies.items()
    ]
    shown: dict[str, list[float]] = {"cold": [], "warm": []}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(LOADS):
            context = browser.new_context(viewport={"width": 390, "height": 844})
            context.add_cookies(cookies)
            page = context.new_page()
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for cache, samples in shown.items():
                page.goto("about:blank")
                page.goto(server.url + user["dossier"], wait_until="networkidle")
                entries = page.evaluate("performance.getEntries().map(each => each.toJSON())")
                painted = next(
                    each["startTime"] for each in entries if each["name"] == "first-contentful-paint"
                )
                samples.append(max(painted, entries[0]["domContentLoadedEventEnd"]))  # the scripts have run
                if cache == "cold":
                    size = sum(each.get("transferSize", 0) for each in entries)
            context.close()
    cold, warm = (median(samples) / 1000 for samples in shown.values())
    report(f"{label}: cold", f"{cold:6.2f} s, {size / 1000:.0f} KB", met=cold <= 1.3 and size <= 120_000)
    report(f"{label}: warm", f"{warm:6.2f} s", met=warm <= 0.7)
