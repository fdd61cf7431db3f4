"""Firefox and WebKit, as Debian builds them, at the size of a phone."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.product import UNHURRIED_SECONDS

WIDTH, HEIGHT = 390, 844
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.download.alwaysOpenPanel": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}

# Selenium's manager would otherwise download drivers, and report that it was used.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


def environment(home):
    """Nothing of the developer's own: no profile, no screen and no message bus."""
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", **no_bus}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with socket.socket() as dead_end:
        # Whatever else it wants from the internet goes to a proxy that refuses. Loopback is never proxied.
        dead_end.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{dead_end.getsockname()[1]}"
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
        downloads = {"browser.download.folderList": 2, "browser.download.dir": str(home)}
        for name, value in (QUIET_FIREFOX | downloads).items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, service) as driver:
            viewport = {"width": WIDTH, "height": HEIGHT}  # Its window can't be so narrow.
            driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
            yield driver


@contextmanager
def webkit(home):
    path, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    theme = home / ".config/gtk-3.0/gtk.css"
    theme.parent.mkdir(parents=True)
    theme.write_text("* { min-width: 0; padding: 0; margin: 0 }")  # Or its buttons keep the window too wide.
    with _screen() as display:
        service = webdriver.WebKitGTKService(path, env=environment(home) | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver


@contextmanager
def _screen():
    """WebKit has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Phone:
    """Each step waits for its element, and looks for it again if the page has redrawn it meanwhile."""

    def __init__(self, driver):
        self.driver = driver
        passing = (ElementNotInteractableException, StaleElementReferenceException)
        self._wait = WebDriverWait(driver, UNHURRIED_SECONDS, 0.05, passing)

    def see(self, selector, act=lambda element: element):
        """What `act` makes of the first visible match, once that is truthy."""

        def attempt(driver):
            shown = (each for each in driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed())
            return next(map(act, shown), None)

        return self._wait.until(attempt, f"{selector} never came")

    def text(self, selector):
        return self.see(selector, lambda element: element.text)

    def picture(self, selector):
        """Its address, once the browser has decoded it."""
        return self.see(selector, lambda img: img.get_property("naturalWidth") and img.get_property("src"))

    def enter(self, selector, text=""):
        """By keyboard, since a click can miss what is moving, or be taken for a double tap."""
        self.see(selector, lambda element: element.send_keys(text + Keys.ENTER) or True)

    def expect_to_fit(self):
        """Once anything that shakes or flies in has come to rest."""
        fits = f"innerWidth === {WIDTH} && document.documentElement.scrollWidth <= {WIDTH}"
        self._wait.until(lambda _: self.run(fits), "the page is wider than the phone")

    def run(self, script):
        return self.driver.execute_script(f"return {script}")
